import { createStudioClient } from '@greenroom/studio-client'
import { base } from './links.ts'

export const api = createStudioClient({ baseUrl: base, reconnectForMs: Number.POSITIVE_INFINITY })
