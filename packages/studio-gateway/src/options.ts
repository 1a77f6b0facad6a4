import type { CompletionModel } from '@greenroom/agent-core'
import type { FenceOptions } from '@greenroom/agent-nocode'

export interface GatewayOptions extends FenceOptions {
  /** For agents not in code whose settings name none, if Studio has no default. Defaults to the first agent's that is not of the AI SDK. */
  model?: CompletionModel
  /** Plays the personas. Defaults to the agent's model. */
  personaModel?: CompletionModel
  /** Answers the judges' questions. Defaults to the agent's model. */
  judgeModel?: CompletionModel
  /** Where carriers reach the plugin, with its prefix. Defaults to `GREENROOM_PUBLIC_URL`, then to each request's host. */
  publicUrl?: string
  /** Encrypts secrets. Defaults to `GREENROOM_SECRET_KEY`. */
  secretKey?: string
}
