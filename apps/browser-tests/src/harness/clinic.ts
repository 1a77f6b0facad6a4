import { type ScriptedRequest, scriptedModel } from '@greenroom/agent-core/testing'
import { type ApiHandler, startTestApi, type TestApi } from '@greenroom/agent-nocode/testing'
import { onTestFinished } from 'vitest'
import { startStudio, type TestStudio } from './studio.ts'

/** Looks up a phone number, collects a name, and otherwise repeats the first line of its instructions. */
function receptionist({ prompt, results, messages }: ScriptedRequest) {
  const phone = prompt.match(/\d{3,}/)?.[0]
  const name = prompt.match(/I am (\w+)/)?.[1]
  if (results[0]) return name ? `Thank you, **${name}**.` : `Found ${results[0].text}`
  if (phone) return { calls: [{ name: 'findPatient', args: { phone } }] }
  if (name) return { calls: [{ name: 'collect', args: { name } }] }
  return `I was told: ${messages[0]?.text.split('\n')[0]}`
}

/** A Studio with no agents yet, whose no-code agents may reach one HTTPS server on loopback. */
export async function startClinic(handle?: ApiHandler): Promise<TestStudio & { api: TestApi }> {
  const api = await startTestApi(handle)
  onTestFinished(api.close)
  const gateway = {
    ...api.fence,
    model: scriptedModel(receptionist),
    secretKey: 'a-key-for-these-tests-only-0123456789',
  }
  return { ...(await startStudio([], { gateway })), api }
}
