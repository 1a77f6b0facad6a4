export const EXIT = {
  ok: 0,
  /** The command did its work, and what it checked did not pass. */
  failed: 1,
  /** The command could not do its work: bad arguments, or a file that does not load. */
  unusable: 2,
  interrupted: 130,
} as const
