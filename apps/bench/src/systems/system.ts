import type { Http } from '../http.ts'
import type { Launch } from '../server-process.ts'

export interface Turn {
  role: 'user' | 'assistant'
  text: string
}

export interface RunRequest {
  sessionId: string
  prompt: string
  onDelta(text: string): void
}

/** An agent server, and how to speak to it. */
export interface System {
  name: string
  launch(): Launch
  createSession(http: Http): Promise<string>
  /** Streams one run. Gives whether the server said that it had finished. */
  run(http: Http, request: RunRequest): Promise<boolean>
  /** Streams the first run of a session, after storing the messages that came before it. */
  runAfter(http: Http, earlier: Turn[], request: RunRequest): Promise<boolean>
  /** How many runs are stored with their trace. */
  countRuns(http: Http): Promise<number>
}
