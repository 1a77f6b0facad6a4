import type { Definition, DefinitionProblem } from '@greenroom/studio-types'

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i

const digitsOf = (text: string): string => text.replace(/e.*|\D/gi, '').replace(/^0+|0+$/g, '')

/** `NaN` for text that is no number, or one that JavaScript would round. */
export function readNumber(typed: string): number {
  const text = typed.trim()
  const number = Number(text)
  const isExact = Math.abs(number) <= Number.MAX_SAFE_INTEGER && digitsOf(text) === digitsOf(String(number))
  return DECIMAL.test(text) && isExact ? number : Number.NaN
}

/** What a number's box shows: the text that was typed, for as long as the value is the one read from it. */
export function numberText(value: number, typed: string): string {
  if (Object.is(readNumber(typed), value)) return typed
  return Number.isFinite(value) ? String(value) : ''
}

/** The boxes that hold no number. Their value is `NaN`, or `null` once the draft has been stored. */
export function checkNumbers({ tools }: Definition): DefinitionProblem[] {
  return tools.flatMap(({ fixed, timeout_s }, tool) => {
    const problems = fixed.flatMap(({ value }, index) =>
      typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)
        ? []
        : {
            message: 'Write a number of at most 15 digits, such as 12.5. For a longer one, choose Text.',
            path: ['tools', tool, 'fixed', index, 'value'],
          },
    )
    if (!Number.isFinite(timeout_s))
      problems.push({ message: 'Write a number of seconds, such as 10.', path: ['tools', tool, 'timeout_s'] })
    return problems
  })
}
