import { createStudioClient } from '@greenroom/studio-client'
import { base } from '$app/paths'

export const api = createStudioClient({ baseUrl: base, reconnectForMs: Number.POSITIVE_INFINITY })
