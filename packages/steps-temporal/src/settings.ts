import type { StepEngineSettings } from '@greenroom/steps-engine'
import type { PayloadCodec } from '@temporalio/common'
import type { NativeConnectionOptions, WorkerOptions } from '@temporalio/worker'

export interface TemporalEngineSettings
  extends StepEngineSettings,
    Pick<NativeConnectionOptions, 'address' | 'tls' | 'apiKey' | 'metadata'> {
  /** Defaults to `default`. */
  namespace?: string
  /** Defaults to `greenroom`. Every process on it must use the same database. */
  taskQueue?: string
  /** How long a worker may be silent before its attempt counts as lost. Defaults to 10,000. */
  heartbeatTimeoutMs?: number
  /** Applied to everything that Temporal stores, for example to encrypt it. */
  payloadCodecs?: PayloadCodec[]
  /** Passed on to `Worker.create`. */
  worker?: Omit<
    WorkerOptions,
    | 'connection'
    | 'namespace'
    | 'taskQueue'
    | 'activities'
    | 'workflowBundle'
    | 'workflowsPath'
    | 'dataConverter'
  >
}
