export interface OutputOptions {
  json?: boolean
}

/** One result, for a program and for a person. */
export interface Report {
  data: object
  text: string
}

/** With `--json`, each result is one line of JSON. */
export function print({ json }: OutputOptions, { data, text }: Report): void {
  // Text from a server must not steer the terminal.
  console.log(json ? JSON.stringify(data) : text.replace(/(?![\n\t])\p{Cc}/gu, ''))
}
