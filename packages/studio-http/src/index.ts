export type { StudioAuth } from './access/guard.ts'
export { isLoopbackName } from './access/local.ts'
export { sendError, sendNotFound } from './errors.ts'
export { type StudioHttpOptions, studioHttp as default } from './plugin.ts'
