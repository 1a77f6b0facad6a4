import type { Static } from 'typebox'
import * as Type from 'typebox'
import { oneOf } from '../json.ts'

const text = (maxLength: number, description?: string) =>
  Type.String({ minLength: 1, maxLength, description })

/** A caller that a model plays. */
export const Persona = Type.Object(
  {
    name: text(60),
    goal: text(2000, 'What the caller wants'),
    style: Type.Optional(text(1000, 'How the caller talks')),
    facts: Type.Optional(text(4000, 'What the caller knows, and says when asked')),
    expects: Type.Optional(text(1000, 'What should have happened by the end. It is judged')),
    from: Type.Optional(text(200, 'The number that the caller dials from')),
    max_turns: Type.Optional(Type.Integer({ minimum: 1, maximum: 40, description: 'Defaults to 12' })),
  },
  { additionalProperties: false },
)
export type Persona = Static<typeof Persona>

/** One question that a model answers about a call that has ended. */
export const Judge = Type.Object(
  {
    name: text(60),
    question: text(2000),
    answer: Type.Optional(oneOf('verdict', 'choice', 'score')),
    choices: Type.Optional(Type.Array(text(100), { minItems: 2, maxItems: 20 })),
    on: Type.Optional(oneOf('always', 'simulations')),
  },
  { additionalProperties: false },
)
export type Judge = Static<typeof Judge>

/** A persona's `expects` is judged under this name. */
export const EXPECTATION = 'Expected outcome'

/** What the schemas cannot say, as a sentence. */
export function reviewProblem(personas: Persona[] = [], judges: Judge[] = []): string | undefined {
  for (const [kind, names] of [
    ['personas', personas.map(({ name }) => name)],
    ['judges', [EXPECTATION, ...judges.map(({ name }) => name)]],
  ] as const) {
    const repeated = names.find((name, index) => names.indexOf(name) !== index)
    if (repeated !== undefined) return `Among the ${kind}, the name ${JSON.stringify(repeated)} is taken.`
  }
  const lacking = judges.find(({ answer, choices }) => answer === 'choice' && !choices)
  return lacking && `The judge ${JSON.stringify(lacking.name)} needs at least two choices.`
}
