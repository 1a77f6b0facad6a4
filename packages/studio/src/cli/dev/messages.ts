export interface LoadOrder {
  file: string
  port?: number
  host?: string
  /** For an address that others can reach. It is the same for every version, so that a page stays signed in. */
  token: string
}

export type ToWorker = ({ type: 'load' } & LoadOrder) | { type: 'warn'; message: string } | { type: 'retire' }

export type FromWorker =
  | { type: 'waiting' }
  | { type: 'import'; path: string; at: number }
  | { type: 'serving'; url: string }
  | { type: 'failed'; message: string; cannotListen: boolean }
