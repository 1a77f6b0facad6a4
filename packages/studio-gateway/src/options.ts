import type { CompletionModel } from '@greenroom/agent-core'
import type { FenceOptions } from '@greenroom/agent-nocode'

export interface GatewayOptions extends FenceOptions {
  /** For agents whose settings name none. Defaults to Studio's default model, then to the first agent's. */
  model?: CompletionModel
  /** Encrypts secrets. Defaults to `GREENROOM_SECRET_KEY`. */
  secretKey?: string
}
