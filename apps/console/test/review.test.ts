import type { CallSummary, CallVerdict } from '@greenroom/studio-types'
import { expect, it } from 'vitest'
import { resultOf } from '../src/lib/builder/review/result.ts'
import { checkReview, judgeForm, judgeOf, personaForm } from '../src/lib/builder/review/review-form.ts'

it('names the field of each persona or judge that a save would refuse', () => {
  const personas = [
    { name: 'A', goal: 'Book', max_turns: 40 },
    { name: 'A', goal: 'Book', max_turns: 41 },
    {},
  ]
  const judges = [judgeForm({ name: 'Mood', question: 'How?', answer: 'choice', choices: ['calm'] })]
  expect(checkReview(personas.map(personaForm), judges).map(({ path }) => path.slice(1).join('.'))).toEqual([
    'personas.1.name',
    'personas.1.max_turns',
    'personas.2.name',
    'personas.2.goal',
    'judges.0.choices',
  ])
  expect(judgeOf(judgeForm({ choices: ['left over'] }))).not.toHaveProperty('choices')
})

it.each<[CallVerdict['outcome'][] | undefined, string, string]>([
  [['held', 'na', 'classified'], 'agent_hung_up', 'Passed'],
  [['held', 'broken'], 'agent_hung_up', 'Failed'],
  [['held'], 'error', 'Failed'],
  [['held', 'failed'], 'agent_hung_up', 'Not judged'],
  [undefined, 'drained', 'Not judged'],
  [[], 'caller_hung_up', 'Ended'],
])('sums up the verdicts %j of a call that ended with %s as %s', (outcomes, reason, label) => {
  const call = { ended: { reason, ended_at: 0 }, verdicts: outcomes?.map((outcome) => ({ outcome })) }
  expect(resultOf(call as CallSummary).label).toBe(label)
})
