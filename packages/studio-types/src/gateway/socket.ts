/** The server's end of a WebSocket whose frames are JSON objects. */
export interface Socket {
  send(frame: object): void
  close(code?: number, reason?: string): void
}

export interface SocketListener {
  /** Frames come one at a time, each after the one before has been dealt with. */
  message(frame: Record<string, unknown>): void | Promise<void>
  /** `code` is the WebSocket's: 1006 when the connection broke. */
  closed(code: number): void
}

/** Takes a socket that has just opened. If it throws a `StudioError`, the socket closes with 1008 and the message. */
export type SocketHandler = (socket: Socket) => SocketListener | Promise<SocketListener>
