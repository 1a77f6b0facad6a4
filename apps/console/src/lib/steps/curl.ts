const quote = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`

/** A command that posts `body`. It is safe to paste into a POSIX shell, whatever the body holds. */
export function curlPost(url: string, body: unknown): string {
  return [
    `curl ${quote(url)}`,
    `-H 'content-type: application/json'`,
    `-d ${quote(JSON.stringify(body))}`,
  ].join(' \\\n  ')
}
