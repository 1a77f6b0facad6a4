import { startTestApi } from '@greenroom/agent-nocode/testing'
import { onTestFinished } from 'vitest'

/** The API of the business that an agent works for, on loopback. */
export async function business(handle) {
  const api = await startTestApi(handle)
  onTestFinished(api.close)
  return api
}
