import { type DefinitionHeader, secretsIn } from '@greenroom/studio-types'
import { MANAGED_HEADERS, mergeHeaders } from '../requests/headers.ts'

export interface FoundSecret {
  name: string
  /** Empty when the command had only a stand-in, such as `$API_KEY`. */
  value: string
}

/** What a browser adds to every request. */
const BROWSER_HEADER =
  /^(sec-.*|origin|referer|user-agent|accept-language|priority|cache-control|pragma|dnt|if-none-match|if-modified-since|upgrade-insecure-requests|postman-token)$/
const CREDENTIAL_WORD = /auth|key|token|secret|cookie|pass|session|signature|credential|jwt/i
/** A name that ends so is that of a credential, however short its value. */
const CREDENTIAL_ENDING =
  /(auth|authorization|cookie|token|signature|credentials?|jwt|\bpass|passcode|passphrase|\bpin|session|^(x-)?key)$/i
/** A name that ends so tells something about a credential, as `X-Auth-Version` does. */
const SETTING_ENDING = /[-_](version|type|method|mode|scheme|region|timeout|ttl|date|timestamp)$/i
const SWITCH = /^(.{1,2}|true|false|yes|off|none|null)$/i
const MIN_LIKELY_LENGTH = 8
const CREDENTIAL_FIELD =
  /^(key|auth|sig|signature|jwt|appid|token)$|(api|access|secret|private|app|subscription|auth).?key|(api|access|auth|refresh|private|bearer).?token|secret|passw(or)?d/i
/** As API docs and Postman write a value to fill in. */
const STAND_IN =
  /^(\$\{?[A-Za-z_]\w*\}?|<[^<>]+>|\{\{?[^{}]+\}\}?|\[[^[\]]+\]|your[\w -]*|x{3,}|\*{3,}|\.{3})$/i

export function isCredentialField(name: string): boolean {
  return CREDENTIAL_FIELD.test(name)
}

/** A secret is masked in every answer of its env, so a value such as `0` or `eu` must not become one. */
function isCredentialHeader(name: string, value: string): boolean {
  if (!CREDENTIAL_WORD.test(name) || SETTING_ENDING.test(name) || SWITCH.test(value)) return false
  return CREDENTIAL_ENDING.test(name) || isCredentialField(name) || value.length >= MIN_LIKELY_LENGTH
}

/** Gives the headers that a tool should send, each credential replaced by a secret named after the host. */
export function liftCredentials(
  given: DefinitionHeader[],
  user: string | undefined,
  host: string,
): { headers: DefinitionHeader[]; secrets: FoundSecret[] } {
  const secrets: FoundSecret[] = []
  const site = host.split('.').find((label) => !/^(api|www|app|rest)$/i.test(label)) ?? 'api'
  const lift = (kind: string, value: string): string => {
    const name = `${site}_${kind}`
      .toUpperCase()
      .replace(/[^A-Z0-9]+/g, '_')
      .replace(/^(?=\d)/, 'API_')
    const unique = secrets.some((secret) => secret.name === name) ? `${name}_${secrets.length + 1}` : name
    secrets.push({ name: unique, value: STAND_IN.test(value) ? '' : value })
    return `{{secrets.${unique}}}`
  }
  const kept = given.filter(({ name, value }) => {
    const lower = name.toLowerCase()
    return value !== '' && !MANAGED_HEADERS.includes(lower) && !BROWSER_HEADER.test(lower)
  })
  const headers = mergeHeaders(user === undefined ? [] : [basicHeader(user)], kept).map(({ name, value }) => {
    const [, scheme, token = value] = /^(Bearer|Basic|Token|Bot|ApiKey) +(.+)$/i.exec(value) ?? []
    const isCredential = scheme || isCredentialHeader(name, value) || STAND_IN.test(value)
    if (!isCredential || secretsIn(value).length > 0) return { name, value }
    if (!scheme) return { name, value: lift(name.replace(/^x-/i, ''), value) }
    return { name, value: `${scheme} ${lift(/^basic$/i.test(scheme) ? 'LOGIN' : 'TOKEN', token)}` }
  })
  return { headers, secrets }
}

function basicHeader(user: string): DefinitionHeader {
  const standIn = user.split(':').find((part) => STAND_IN.test(part))
  const login = standIn ?? Buffer.from(user.includes(':') ? user : `${user}:`).toString('base64')
  return { name: 'Authorization', value: `Basic ${login}` }
}
