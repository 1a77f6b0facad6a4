import { unescape as percentDecode } from 'node:querystring'
import { type DefinitionField, type DefinitionTool, isRecord, secretsIn } from '@greenroom/studio-types'
import { MAX_TIMEOUT_S, readTool } from '../definition/check-definition.ts'
import { Cursor, quoted } from '../definition/cursor.ts'
import { NAME } from '../definition/read-lists.ts'
import { findHeader, mergeHeaders } from '../requests/headers.ts'
import { FORM_TYPE } from '../requests/run-tool.ts'
import { percentEncode, splitUrl } from '../requests/url.ts'
import { type FoundSecret, isCredentialField, liftCredentials } from './credentials.ts'
import { isTokenLike } from './path-token.ts'
import { type CurlCommand, readCommand, refuse } from './read-command.ts'

type Param = Partial<DefinitionField> & { name: string }

/** `{id}`, `{{id}}`, `<id>`, `$ID`, `${ID}`, or `:id` as a whole segment. */
const PATH_STAND_IN = /\$?\{\{?([\w-]+)\}\}?|<([\w-]+)>|\$([A-Z_][A-Z\d_]*)\b|(?<=\/):([A-Za-z][\w-]*)/g
const VERBS: Record<string, string> = {
  GET: 'get',
  POST: 'create',
  PUT: 'update',
  PATCH: 'update',
  DELETE: 'delete',
}

/**
 * The command's query and body become parameters, and its credentials become secrets, which are the
 * caller's to store. The model is shown nothing of the path that may be a credential.
 * Throws a `bad_request` for what a tool cannot do.
 */
export function toolFromCurl(pasted: string): {
  tool: DefinitionTool
  secrets: FoundSecret[]
  warnings: string[]
} {
  const command = readCommand(pasted)
  const { method, timeoutS } = command
  if (!Object.hasOwn(VERBS, method)) refuse(`a tool's method is one of ${Object.keys(VERBS).join(', ')}.`)
  const { host, user, path, query } = readUrl(command)
  const body = readBody(command)
  const leak = [...query, ...body.fields].find(([name]) => isCredentialField(name))
  if (leak)
    refuse(
      `${quoted(leak[0])} looks like a credential, and those travel only in headers. Use the API's header for it.`,
    )
  // A body's keys are the names of its parameters. Kept as a fixed value, the example would be sent on every call.
  const unnamed = body.fields.find(([name]) => !NAME.test(name))
  if (unnamed)
    refuse(
      `${quoted(unnamed[0])} in its body cannot be a parameter, whose name is a letter followed by letters, digits or underscores. Take it out, and add it as a fixed value if it never changes.`,
    )

  const params: Param[] = body.fields.map(([name, value]) => paramOf(name, value))
  const add = (wanted: string, example?: string): string => {
    const base =
      wanted
        .replace(/\W+/g, '_')
        .replace(/^[\d_]+|_+$/g, '')
        .slice(0, 60) || 'value'
    const name = params.some((param) => param.name === base) ? `${base}_${params.length + 1}` : base
    params.push(paramOf(name, example ?? ''))
    return name
  }
  const toolPath = path.replace(PATH_STAND_IN, (_, a, b, c, d) => `{${add(a ?? b ?? c ?? d)}}`)
  const pairs = query.map(([key, value]) => `${percentEncode(key)}={${add(key, value)}}`)
  const { headers, secrets } = liftCredentials(command.headers, command.user ?? user, host)

  const at = new Cursor({
    name: nameOf(method, toolPath),
    description: `Sends a ${method} request to ${host}.`.replaceAll('}}', '').slice(0, 1000),
    method,
    url: `https://${host}${toolPath}${pairs.length > 0 ? `?${pairs.join('&')}` : ''}`,
    headers: mergeHeaders(body.isForm ? [{ name: 'Content-Type', value: FORM_TYPE }] : [], headers),
    params,
    timeout_s: timeoutS && Math.min(timeoutS, MAX_TIMEOUT_S),
  })
  const tool = readTool(at, { env: 'sandbox', secrets: headers.flatMap(({ value }) => secretsIn(value)) })
  const [problem] = at.problems
  return problem ? refuse(problem.message) : { tool, secrets, warnings: pathWarnings(toolPath) }
}

function pathWarnings(path: string): string[] {
  const tokens = path
    .replace(/\{\w+\}/g, '')
    .split('/')
    .filter(isTokenLike)
  return tokens.map(
    (token) =>
      `The part of the address that starts with ${quoted(token.slice(0, 6))} looks like a key. An address cannot hold a secret, so anyone who can open this agent can read it. If the API takes the key in a header, send it there.`,
  )
}

function readUrl(command: CurlCommand): {
  host: string
  user?: string
  path: string
  query: [string, string][]
} {
  const url = command.url
    .replace(/#.*/s, '')
    .replaceAll(' ', '%20')
    .replace(/\\(?=[[\]{}])/g, '')
  const { origin, path, query } = splitUrl(/^\w+:\/\//.test(url) ? url : `https://${url}`)
  if (!/^https:/i.test(origin)) refuse('its URL must start with https://.')
  const [, user, host = ''] = /\/\/(?:(.*)@)?(.*)/s.exec(origin) ?? []
  if (/[{$<]/.test(host)) refuse(`its host is ${quoted(host)}. Write the API's real host there.`)
  const pairs = [...new URLSearchParams([query, ...command.query].join('&'))]
  return { host, user: user && percentDecode(user), path, query: pairs }
}

function readBody({ method, body = '', headers }: CurlCommand): {
  fields: [string, unknown][]
  isForm?: boolean
} {
  if (body.trim() === '') return { fields: [] }
  if (method === 'GET' || method === 'DELETE') refuse(`a tool sends no body with ${method}.`)
  const type = findHeader(headers, 'content-type')?.toLowerCase()
  const isJson = type ? type.includes('json') : /^\s*[[{]/.test(body)
  if (!isJson) {
    const isForm = (type?.startsWith(FORM_TYPE) ?? true) && /^[^\s={]+=/.test(body)
    if (!isForm) refuse('its body is neither JSON nor form fields.')
    return { fields: [...new URLSearchParams(body)], isForm }
  }
  let json: unknown
  try {
    json = JSON.parse(body)
  } catch {
    refuse('its body is not valid JSON.')
  }
  if (!isRecord(json)) refuse("a tool's body is a JSON object, and this one is not.")
  const fields = Object.entries(json)
  const nested = fields.find(([, value]) => typeof value === 'object' && value !== null)
  if (nested)
    refuse(`${quoted(nested[0])} in its body is a list or an object, and a tool sends only flat values.`)
  return { fields }
}

/** A whole number in an example may stand for an amount, so it is typed as a number. */
function paramOf(name: string, example: unknown): Param {
  const type = typeof example === 'number' ? 'number' : typeof example === 'boolean' ? 'boolean' : 'string'
  const isShown = example !== null && /^[^{}<>$]{1,100}$/.test(String(example))
  return { name, type, description: isShown ? `For example: ${example}` : '', required: example !== null }
}

function nameOf(method: string, path: string): string {
  const resource = path
    .split('/')
    .findLast(
      (segment) => /^[A-Za-z][\w.-]*$/.test(segment) && !/^v?\d|\d{3}/.test(segment) && !isTokenLike(segment),
    )
  const words = (resource ?? 'data').replace(/\.json$/, '').split(/[^A-Za-z0-9]+/)
  return (VERBS[method] + words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('')).slice(
    0,
    64,
  )
}
