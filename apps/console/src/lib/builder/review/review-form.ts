import type { DefinitionProblem, Judge, Persona } from '@greenroom/studio-types'

/** As the form holds them: every field is there, and an empty one stands for none. */
export type PersonaForm = Required<Omit<Persona, 'max_turns'>> & { max_turns: string }
export type JudgeForm = Required<Judge>

export const ANSWERS: Record<JudgeForm['answer'], string> = {
  verdict: 'Yes or no',
  choice: 'One of a list',
  score: 'A score from 1 to 5',
}
export const OCCASIONS: Record<JudgeForm['on'], string> = {
  always: 'Every call',
  simulations: "Only the personas' calls",
}

export function personaForm({ max_turns, ...given }: Partial<Persona> = {}): PersonaForm {
  return {
    name: '',
    goal: '',
    style: '',
    facts: '',
    expects: '',
    from: '',
    ...given,
    max_turns: `${max_turns ?? ''}`,
  }
}

export function judgeForm(given: Partial<Judge> = {}): JudgeForm {
  return { name: '', question: '', answer: 'verdict', choices: [], on: 'always', ...given }
}

export function personaOf({ name, goal, max_turns, ...texts }: PersonaForm): Persona {
  return {
    name,
    goal,
    ...Object.fromEntries(Object.entries(texts).filter(([, text]) => text)),
    ...(max_turns && { max_turns: Number(max_turns) }),
  }
}

export function judgeOf({ choices, ...judge }: JudgeForm): Judge {
  return judge.answer === 'choice' ? { ...judge, choices } : judge
}

/** A field's message, when something is wrong with it. */
type Faults = Record<string, string | false>

function check<Row extends { name: string }>(
  list: string,
  rows: Row[],
  most: number,
  faultsOf: (row: Row) => Faults,
): DefinitionProblem[] {
  const problems = rows.flatMap((row, index) => {
    const isTaken = rows.findIndex(({ name }) => name === row.name) < index
    const name = row.name ? isTaken && 'Another has this name already.' : 'Give it a name.'
    return Object.entries({ name, ...faultsOf(row) }).flatMap(([field, message]) =>
      message ? { message, path: ['settings', list, index, field] } : [],
    )
  })
  if (rows.length > most)
    problems.push({ message: `There is room for ${most} ${list}.`, path: ['settings', list] })
  return problems
}

export function checkReview(personas: PersonaForm[], judges: JudgeForm[]): DefinitionProblem[] {
  return [
    ...check('personas', personas, 50, ({ goal, max_turns }) => ({
      goal: !goal && 'Say what the caller wants.',
      max_turns: !/^([1-9]|[1-3]\d|40)?$/.test(max_turns) && 'Write a whole number from 1 to 40.',
    })),
    ...check('judges', judges, 20, ({ question, answer, choices }) => ({
      question: !question && 'Write the question.',
      choices:
        answer === 'choice' &&
        (choices.length < 2 || choices.length > 20 || choices.some(({ length }) => length > 100)) &&
        'List from 2 to 20 choices, of at most 100 characters each.',
    })),
  ]
}
