import { createHmac, timingSafeEqual } from 'node:crypto'

/**
 * Twilio's scheme: an HMAC-SHA1, under the account's auth token, of the URL and then each field's name and
 * value, in the order of the names. Twilio signs some URLs with their port and some without.
 */
export function isSigned(signature: string, token: string, url: string, form: URLSearchParams): boolean {
  const fields = [...new Set(form.keys())]
    .sort()
    .flatMap((name) => [...new Set(form.getAll(name))].sort().map((value) => name + value))
    .join('')
  const given = Buffer.from(signature, 'base64')
  const withPort = (port: string): string => url.replace(/^(\w+:\/\/[^/]*?)(:\d+)?\//, `$1${port}/`)
  return [url, withPort(''), withPort(':443')].some((signed) => {
    const expected = createHmac('sha1', token)
      .update(signed + fields)
      .digest()
    return given.length === expected.length && timingSafeEqual(given, expected)
  })
}
