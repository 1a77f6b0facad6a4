import type { AppCommand, Env, TranscriptLine } from '@greenroom/studio-types'
import type { Fence } from '../fence/fence.ts'
import type { CallResults } from '../requests/post-results.ts'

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
