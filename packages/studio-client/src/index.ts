export { isStudioError, StudioError } from '@greenroom/studio-types/views'
export { createStudioClient, type EventStream, type StudioClient } from './client.ts'
export type { CallOptions, ClientOptions } from './transport.ts'
