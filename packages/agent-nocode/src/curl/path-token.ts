const MIN_SEGMENT_LENGTH = 16

/** Whether a segment of a URL's path looks like a key. Words, in camel case too, and plain numbers do not. */
export function isTokenLike(segment: string): boolean {
  const runs = segment.length < MIN_SEGMENT_LENGTH ? null : segment.match(/[A-Za-z\d]{12,}/g)
  return runs?.some((run) => /[A-Za-z]/.test(run) && /\d|[A-Z]{2}/.test(run)) ?? false
}
