import { type DefinitionProblem, isRecord } from '@greenroom/studio-types'

interface Findings {
  misplacedSecrets: DefinitionProblem[]
  others: DefinitionProblem[]
}

export interface TextRule {
  max: number
  /** Without it, the text must be there. */
  fallback?: string
  allowsSecrets?: boolean
}

/** Quotes what a person typed, short enough for a sentence. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text)
}

/**
 * One place in unchecked input. A read that fails notes why and gives a stand-in, so that one pass finds
 * every problem. A place keeps its first problem, and places inside a refused one add none.
 */
export class Cursor {
  readonly value: unknown
  readonly #findings: Findings
  readonly #parent: Cursor | undefined
  readonly #path: DefinitionProblem['path']
  readonly #names: string[]
  readonly #children = new Map<string | number, Cursor>()
  #isRefused = false

  constructor(value: unknown, from?: { parent: Cursor; key: string | number }) {
    this.value = value
    this.#parent = from?.parent
    this.#findings = from ? from.parent.#findings : { misplacedSecrets: [], others: [] }
    this.#path = from ? [...from.parent.#path, from.key] : []
    this.#names = from ? [...from.parent.#names, nameOf(from.key, value)] : []
  }

  get problems(): DefinitionProblem[] {
    return [...this.#findings.misplacedSecrets, ...this.#findings.others]
  }

  get isAbsent(): boolean {
    return this.value === undefined || this.value === null
  }

  /** A form sends an empty box as an empty string. */
  get isBlank(): boolean {
    return this.isAbsent || (typeof this.value === 'string' && this.value.trim() === '')
  }

  at(key: string | number): Cursor {
    const { value } = this
    const inner = typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined
    return this.#children.getOrInsertComputed(key, () => new Cursor(inner, { parent: this, key }))
  }

  /** `predicate` ends a sentence whose subject is this place. */
  refuse(predicate: string, kind: keyof Findings = 'others'): void {
    for (let place: Cursor | undefined = this; place; place = place.#parent) if (place.#isRefused) return
    this.#isRefused = true
    const where = this.#names.join('.') || 'The definition'
    this.#findings[kind].push({ message: `${where} ${predicate}.`, path: this.#path })
  }

  object(...keys: string[]): void {
    if (!isRecord(this.value)) {
      this.refuse(`must be an object with ${keys.join(', ')}`)
      return
    }
    const unknown = Object.keys(this.value).filter((key) => !keys.includes(key))
    for (const key of unknown.slice(0, 10)) this.at(key).refuse(`is not a known key: use ${keys.join(', ')}`)
  }

  list<Item>(max: number, read: (item: Cursor) => Item): Item[] {
    if (this.isAbsent) return []
    if (!Array.isArray(this.value)) this.refuse('must be a list')
    else if (this.value.length > max) this.refuse(`has ${this.value.length} items, and the most is ${max}`)
    else return Array.from(this.value, (_, index) => read(this.at(index)))
    return []
  }

  text({ max, fallback, allowsSecrets }: TextRule): string {
    const { value } = this
    if (this.isBlank) {
      if (fallback === undefined) this.refuse('must be filled in')
    } else if (typeof value !== 'string') this.refuse('must be text')
    else if (!allowsSecrets && /\{\{\s*secrets\b/i.test(value))
      this.refuse("names a secret, and a secret may only be in a header's value", 'misplacedSecrets')
    else if (value.length > 2 * max || Array.from(value).length > max)
      this.refuse(`is longer than ${max.toLocaleString('en-US')} characters`)
    else return value
    return fallback ?? ''
  }

  flag(fallback: boolean): boolean {
    if (typeof this.value === 'boolean') return this.value
    if (!this.isAbsent) this.refuse('must be true or false')
    return fallback
  }

  /** The first choice is the default. */
  choice<const Choice extends string>(...choices: [Choice, ...Choice[]]): Choice {
    const chosen = choices.find((choice) => choice === this.value)
    if (!chosen && !this.isAbsent) this.refuse(`must be one of ${choices.join(', ')}`)
    return chosen ?? choices[0]
  }
}

/** An item goes by its name, or else by its position from 1. */
function nameOf(key: string | number, value: unknown): string {
  const isPlain = (name: unknown): name is string => typeof name === 'string' && /^[\w-]{1,100}$/.test(name)
  if (typeof key === 'string') return isPlain(key) ? key : quoted(key)
  return isRecord(value) && isPlain(value.name) ? value.name : `#${key + 1}`
}
