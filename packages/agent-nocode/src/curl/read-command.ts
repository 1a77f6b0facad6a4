import { parseArgs } from 'node:util'
import { type DefinitionHeader, StudioError } from '@greenroom/studio-types'
import { split } from 'shlex'
import { percentEncode } from '../requests/url.ts'

/** What a curl command would send. */
export interface CurlCommand {
  method: string
  url: string
  headers: DefinitionHeader[]
  /** `user:password` */
  user?: string
  body?: string
  /** The data of `-G` and `--url-query`. */
  query: string[]
  timeoutS?: number
}

/** Each is a long name, and then its short one if it has one. */
const DATA = ['data d', 'data-raw', 'data-binary', 'data-ascii', 'data-urlencode', 'json']
const WITH_VALUE = [
  ...DATA,
  ...['request X', 'header H', 'user u', 'cookie b', 'url', 'url-query', 'oauth2-bearer', 'max-time m'],
  // These change how curl runs, and not what is asked of the API.
  ...['user-agent A', 'referer e', 'output o', 'write-out w', 'connect-timeout', 'retry', 'max-redirs'],
]
const SWITCHES = [
  ...[
    'get G',
    'head I',
    'location L',
    'silent s',
    'show-error S',
    'include i',
    'verbose v',
    'insecure k',
    'fail f',
  ],
  ...[
    'fail-with-body',
    'compressed',
    'globoff g',
    'no-buffer N',
    'basic',
    'http1.1',
    'http2',
    'no-progress-meter',
  ],
]

const OPTIONS = Object.fromEntries([
  ...WITH_VALUE.map((names) => option(names, 'string')),
  ...SWITCHES.map((names) => option(names, 'boolean')),
])

function option(names: string, type: 'string' | 'boolean'): [string, { type: typeof type; short?: string }] {
  const [long = '', short] = names.split(' ')
  return [long, { type, ...(short && { short }) }]
}

export function refuse(reason: string): never {
  throw new StudioError('bad_request', `This command cannot become a tool: ${reason}`)
}

export function readCommand(pasted: string): CurlCommand {
  const { tokens } = parseArgs({ args: argumentsOf(pasted), options: OPTIONS, strict: false, tokens: true })
  const given = tokens.filter((token) => token.kind === 'option')
  for (const { name, rawName, value } of given) {
    if (/^(-F|-T|--form|--form-string|--upload-file)$/.test(rawName))
      refuse(`${rawName} sends a multipart form or a file, and a tool sends JSON or plain form fields.`)
    if (!Object.hasOwn(OPTIONS, name))
      refuse(`a tool has nothing like ${rawName}. Take it out and try again.`)
    if (OPTIONS[name]?.type === 'string' && value === undefined) refuse(`${rawName} has no value.`)
  }
  const all = (name: string): string[] =>
    given.flatMap((token) => (token.name === name ? [token.value ?? ''] : []))
  const has = (name: string): boolean => all(name).length > 0

  const [url, ...others] = [
    ...all('url'),
    ...tokens.flatMap((token) => (token.kind === 'positional' ? token.value : [])),
  ]
  if (!url) refuse('it has no URL.')
  if (others.length > 0)
    refuse('it has more than one URL or command, or a value with spaces lacks its quotes.')

  const data = given
    .filter(({ name }) => name === 'json' || name.startsWith('data'))
    .map(({ name, value = '' }) => dataOf(name, value))
  const body = has('get') || data.length === 0 ? undefined : data.join('&')
  const implied = has('head') ? 'HEAD' : body === undefined ? 'GET' : 'POST'
  return {
    method: all('request').at(-1)?.toUpperCase() ?? implied,
    url,
    headers: [
      ...all('header'),
      ...all('cookie').map((cookie) => `Cookie: ${cookie.includes('=') ? cookie : refuseFile('--cookie')}`),
      ...all('oauth2-bearer').map((token) => `Authorization: Bearer ${token}`),
    ].map(headerOf),
    user: all('user').at(-1),
    body,
    query: [...(has('get') ? data : []), ...all('url-query').map((pair) => dataOf('data-urlencode', pair))],
    timeoutS: Number(all('max-time').at(-1)) || undefined,
  }
}

/** Undoes what a page, an editor or a Windows shell adds, and leaves out what the output is piped to. */
function argumentsOf(pasted: string): string[] {
  let text = pasted
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .trim()
    .replace(/^```\w*\n|\n```$/g, '')
    .replace(/^(\s*#.*\n)*\s*([$%>] +)?/, '')
    .replace(/[\\`^][ \t]*\n/g, ' ')
  if (/^curl\S* .*?\^"/s.test(text)) text = text.replace(/\^(.)/gs, '$1')
  if (/^[^'"]*[‘“]/.test(text)) text = text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"')
  let words: string[]
  try {
    words = split(text.replace(/[;\\]$/, ''))
  } catch {
    refuse('a quote is never closed.')
  }
  if (!/^curl(\.exe)?$/i.test(words[0] ?? '')) refuse('it must start with curl.')
  const end = words.findIndex((word) => /^(\||\d?>>?)(&\d|[\w./-]*)$/.test(word))
  return words.slice(1, end === -1 ? undefined : end)
}

function dataOf(option: string, value: string): string {
  if (option !== 'data-raw' && value.startsWith('@')) refuseFile(`--${option}`)
  if (option !== 'data-urlencode') return value
  const [, name, text = ''] = /^([^=@]+)=(.*)$/s.exec(value) ?? []
  return name ? `${name}=${percentEncode(text)}` : refuse('each encoded value must be written as name=value.')
}

function headerOf(line: string): DefinitionHeader {
  if (line.startsWith('@')) refuseFile('--header')
  const [, name, value = ''] = /^([^:;]+)[:;](.*)$/s.exec(line) ?? []
  return name
    ? { name: name.trim(), value: value.trim() }
    : refuse('each header must be written as "Name: value".')
}

function refuseFile(option: string): never {
  refuse(`${option} reads a file. Paste what the file holds in its place.`)
}
