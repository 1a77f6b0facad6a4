/** Source text that the exporter wrote. Every other string is printed as a literal, so a person's text stays text. */
export class Code {
  readonly source: string

  constructor(source: string) {
    this.source = source
  }
}

const LINE_WIDTH = 80

export function isIdentifier(name: string): boolean {
  return /^[A-Za-z_]\w*$/.test(name)
}

/** Indents every line but the first. */
export function indent(source: string, depth = 1): string {
  return source.replaceAll('\n', `\n${'  '.repeat(depth)}`)
}

/** A value as a TypeScript expression, on one line if it fits. Keys whose value is `undefined` are left out. */
export function print(value: unknown): string {
  if (value instanceof Code) return value.source
  if (Array.isArray(value)) return wrap('[', value.map(print), ']')
  if (typeof value === 'string' && value.includes('\n')) return `${print(value.split(/\r?\n/))}.join("\\n")`
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  const members = Object.entries(value)
    .filter(([, inner]) => inner !== undefined)
    .map(([key, inner]) => `${isIdentifier(key) ? key : JSON.stringify(key)}: ${print(inner)}`)
  return members.length > 0 ? wrap('{ ', members, ' }') : '{}'
}

export function printCall(callee: string, ...args: unknown[]): Code {
  const printed = args.map(print)
  return new Code(printed.length === 1 ? `${callee}(${printed[0]})` : callee + wrap('(', printed, ')'))
}

function wrap(open: string, items: string[], close: string): string {
  const line = open + items.join(', ') + close
  if (line.length <= LINE_WIDTH && !line.includes('\n')) return line
  return `${open.trim()}\n${items.map((item) => `  ${indent(item)},\n`).join('')}${close.trim()}`
}
