import {
  DEFAULT_CLOSING,
  type Definition,
  type DefinitionCollect,
  type DefinitionProblem,
  type DefinitionTool,
  type Greeting,
} from '@greenroom/studio-types'
import { hasBody, paramsIn, splitUrl } from '../requests/url.ts'
import { Cursor } from './cursor.ts'
import { type CheckOptions, readFields, readFixed, readHeaders, readName, readNamed } from './read-lists.ts'
import { readPlain, readTemplate } from './read-text.ts'
import { readPlainUrl, readToolUrl } from './read-url.ts'

const RESERVED_TOOLS = ['collect', 'end_call', 'current_date', 'recall', 'search', 'say']
export const DEFAULT_TIMEOUT_S = 10
export const MAX_TIMEOUT_S = 30

export const starterDefinition: Definition = {
  instructions:
    'You are a friendly receptionist. Find out who is calling and what they need, and keep your answers short.',
  greeting: null,
  tools: [],
  collect: null,
}

export interface CheckedDefinition {
  /** With every default filled in. Absent when there are problems. */
  definition?: Definition
  /** Misplaced secrets come first. */
  problems: DefinitionProblem[]
}

export function checkDefinition(input: unknown, options: CheckOptions): CheckedDefinition {
  const at = new Cursor(input)
  at.object('instructions', 'greeting', 'tools', 'collect')
  const definition = {
    instructions: readTemplate(at.at('instructions'), { max: 20_000 }),
    greeting: readGreeting(at.at('greeting')),
    tools: readNamed(at.at('tools'), 24, (tool) => readTool(tool, options)),
    collect: readCollect(at.at('collect'), options),
  }
  const { problems } = at
  return problems.length > 0 ? { problems } : { definition, problems }
}

function readGreeting(at: Cursor): Greeting | null {
  if (at.isAbsent) return null
  at.object('say', 'reply')
  const [say, reply] = ['say', 'reply'].map((key) =>
    at.at(key).isAbsent ? undefined : readTemplate(at.at(key), { max: 1000 }),
  )
  if (say !== undefined && reply === undefined) return { say }
  if (reply !== undefined && say === undefined) return { reply }
  at.refuse('must have exactly one of say and reply')
  return null
}

export function readTool(at: Cursor, options: CheckOptions): DefinitionTool {
  at.object('name', 'description', 'method', 'url', 'headers', 'params', 'fixed', 'announce', 'timeout_s')
  const name = readName(at.at('name'))
  if (RESERVED_TOOLS.includes(name))
    at.at('name').refuse(`is taken by one of the platform's own tools (${RESERVED_TOOLS.join(', ')})`)
  const params = readFields(at.at('params'), 16)
  const tool = {
    name,
    description: readPlain(at.at('description'), { max: 1000 }),
    method: at.at('method').choice('GET', 'POST', 'PUT', 'PATCH', 'DELETE'),
    url: readToolUrl(at.at('url'), params),
    headers: readHeaders(at.at('headers'), options),
    params,
    fixed: readFixed(at.at('fixed'), params),
    announce: readTemplate(at.at('announce'), { max: 300, fallback: '' }) || null,
    timeout_s: readTimeout(at.at('timeout_s')),
  }
  refuseQueryTwins(at, tool)
  return tool
}

/** A second `account=` in a query would let the model override the one that the URL sets. */
function refuseQueryTwins(at: Cursor, { method, url, params }: DefinitionTool): void {
  if (hasBody(method)) return
  const query = new URLSearchParams(splitUrl(url).query)
  const twin = params.find(({ name }) => query.has(name) && !paramsIn(url).includes(name))
  if (twin)
    at.at('url').refuse(`already sets ${twin.name} in its query, and the tool has a parameter of that name`)
}

function readTimeout(at: Cursor): number {
  if (typeof at.value === 'number' && at.value > 0 && at.value <= MAX_TIMEOUT_S) return at.value
  if (!at.isAbsent) at.refuse(`must be a number of seconds above 0 and at most ${MAX_TIMEOUT_S}`)
  return DEFAULT_TIMEOUT_S
}

function readCollect(at: Cursor, options: CheckOptions): DefinitionCollect | null {
  if (at.isAbsent) return null
  at.object('fields', 'end_when_done', 'closing', 'send_to', 'headers')
  const fields = readFields(at.at('fields'), 24)
  if (fields.length === 0) at.at('fields').refuse('must list at least one field')
  return {
    fields,
    end_when_done: at.at('end_when_done').flag(true),
    closing: readTemplate(at.at('closing'), { max: 1000, fallback: DEFAULT_CLOSING }),
    send_to: at.at('send_to').isBlank ? null : readPlainUrl(at.at('send_to')),
    headers: readHeaders(at.at('headers'), options),
  }
}
