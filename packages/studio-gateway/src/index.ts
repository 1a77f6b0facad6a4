export { createGateway } from './gateway.ts'
export type { GatewayOptions } from './options.ts'
