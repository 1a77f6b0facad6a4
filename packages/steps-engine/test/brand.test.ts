import { AGENT_DEFINITION_BRAND, isAgentDefinition } from '@greenroom/agent-steps'
import { isStepAgentTarget } from '@greenroom/studio-types'
import { expect, test } from 'vitest'
import { gate } from './fixtures/agents.ts'

test('Studio and the engine agree on what a step agent is', () => {
  const values = [gate(), { ...gate() }, { [AGENT_DEFINITION_BRAND]: 2 }, null]
  for (const check of [isAgentDefinition, isStepAgentTarget]) {
    expect(values.map(check)).toEqual([true, false, false, false])
  }
})
