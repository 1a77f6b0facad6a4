import type { AppCommand, Definition, Entry, Env, JsonObject, TranscriptLine } from '@greenroom/studio-types'

export interface FenceOptions {
  /** Host names that may have private addresses, for local work. */
  allowHosts?: string[]
  /** Certificates to trust beside the system's. */
  ca?: string
}

export class Fence {
  constructor(_options?: FenceOptions) {}
  async close(): Promise<void> {}
}

/** The results of a call, for the outbox. Secrets in its headers are still `{{secrets.NAME}}`. */
export interface CallResults {
  agent: string
  call: string
  url: string
  headers: { name: string; value: string }[]
  body: JsonObject
}

/** What the app needs of the gateway that holds it. */
export interface AppHost {
  env: Env
  fence: Fence
  send(command: AppCommand): void
  /** Every secret of the org and env. */
  secrets(): Promise<Record<string, string>>
  transcript(call: string): Promise<TranscriptLine[]>
  /** Resolves once the results are stored. Those of one call are kept once. */
  deliver(results: CallResults): Promise<void>
}

/** Answers the calls of the no-code agents of one org and env, in the frames that any app speaks. */
export class StudioApp {
  constructor(_host: AppHost) {}
  hold(_name: string, _definition: Definition): void {}
  release(_name: string): void {}
  forget(_call: string): void {}
  async receive(_entry: Entry): Promise<void> {}
}
