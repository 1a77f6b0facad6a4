import { scriptedModel } from '@greenroom/agent-core/testing'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { calling, sdkModel, startStudio } from './studio.ts'

describe.each(['v3', 'v4'])('a call to a ToolLoopAgent, %s', async (version) => {
  const { ToolLoopAgent, tool } = await import(`ai-${version}`)
  const personas = [{ name: 'Ana', goal: 'Pay', max_turns: 2 }]

  test('is answered with its own model, instructions and tools, after the greeting', async () => {
    const seen = []
    const script = (request) => seen.push(request) && calling({ name: 'pay' })(request)
    const agent = new ToolLoopAgent({
      id: 'sdk',
      model: sdkModel(version, script),
      instructions: 'Be brief.',
      tools: { pay: tool({ inputSchema: z.object({}), execute: () => 'Paid.' }) },
    })
    const providers = [{ id: 'other', createCompletionModel: () => scriptedModel('Pay it') }]
    const { api, stores } = await startStudio([agent], { models: { providers } })
    const settings = { personas, greeting: 'Billing.', language: 'es-ES' }
    // Saving refuses a model for this agent, but one may be left from before it was written with the SDK.
    const place = { org: 'default', env: 'sandbox', name: 'sdk' }
    await stores.control.change((tx) => tx.put('settings', place, { model: 'other:small', ...settings }))
    const { id: callId, started } = await api.simulateCall({ name: 'sdk', persona: 'Ana', wait: true })
    const { entries } = await api.getCall({ callId })
    const said = entries.flatMap(({ data }) => data.text ?? data.message ?? [])
    expect(said).toEqual(['Billing.', 'Pay it', 'Paid.', 'Pay it', 'Paid.'])
    expect(seen[0].toolNames).toEqual(['pay'])
    expect(seen[0].messages.map(({ text }) => text)).toEqual([
      'Be brief.',
      expect.stringMatching(`${started.today}.*es-ES`),
      'Billing.',
      'Pay it',
    ])
  })
})
