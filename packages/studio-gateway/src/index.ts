export type { GatewayOptions } from './options.ts'
