import type { StepEngineSettings } from '@greenroom/steps-engine'
import type { GatewayOptions } from '@greenroom/studio-gateway'
import type { StudioHttpOptions } from '@greenroom/studio-http'
import type { RuntimeOptions } from '@greenroom/studio-runtime'
import type { StudioStores } from '@greenroom/studio-types'
import type { FastifyBaseLogger, LogLevel } from 'fastify'

export interface StudioOptions
  extends Omit<RuntimeOptions, 'stores' | 'logger' | 'gateway'>,
    Pick<StudioHttpOptions, 'auth' | 'bodyLimit' | 'maxDepth' | 'heartbeatMs'> {
  /** Defaults to SQLite in `.greenroom/studio.db`. Studio closes them when it closes. */
  stores?: StudioStores
  /** Settings of the default step engine. `stepEngine` replaces that engine. */
  steps?: StepEngineSettings
  /** Settings of the gateway, which holds no-code agents. `false` leaves it out. */
  gateway?: GatewayOptions | false
  /** `false` serves the API without the console. */
  ui?: boolean
  /** A pino logger, in place of the one that writes to standard output. */
  logger?: FastifyBaseLogger
  /** Of the default logger. Defaults to `warn`. */
  logLevel?: LogLevel
}

export interface StudioListenOptions {
  /** Defaults to the environment variable `RUNNER_PORT`, then to 4021. With 0, the system picks one. */
  port?: number
  /** Defaults to 127.0.0.1. On an address that others can reach, with no `auth`, Studio makes a token. */
  hostname?: string
  /** Whether to print the link. Defaults to true. A link with a made token is always printed. */
  log?: boolean
}

export interface StudioStartOptions extends StudioListenOptions {
  /** Whether SIGINT and SIGTERM close Studio and then end the process. Defaults to true. */
  handleSignals?: boolean
}

export interface StudioServeOptions extends StudioListenOptions {
  /** Closes Studio, as SIGINT and SIGTERM do. */
  signal?: AbortSignal
  /** Runs last, also when the start has failed. */
  onShutdown?: () => unknown
}
