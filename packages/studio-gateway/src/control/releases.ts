import { type CheckedDefinition, checkDefinition } from '@greenroom/agent-nocode'
import {
  type AgentRef,
  type ControlReader,
  type ControlWriter,
  type Definition,
  type HostedAgent,
  notFound,
  type Place,
  type ReleaseRecord,
  StudioError,
} from '@greenroom/studio-types'
import { listSecrets } from './secrets.ts'

export function toHostedAgent(record: ReleaseRecord): HostedAgent {
  const { name, env, release, definition, author, note, at, stopped } = record
  return { name, env, release, definition, author, note, saved_at: at / 1000, stopped }
}

/** The newest, unless one is named. */
export async function findRelease(
  store: ControlReader,
  agent: AgentRef,
  release?: number,
): Promise<ReleaseRecord> {
  const found = await store.release(agent, release)
  if (found) return found
  if (release === undefined || !(await store.release(agent))) throw notFound('no-code agent', agent.name)
  throw new StudioError('not_found', `${agent.name} has no release ${release} in ${agent.env}.`)
}

/** Checks a definition against the secrets that the place has now. */
export async function inspect(
  store: ControlReader,
  place: Place,
  input: unknown,
): Promise<CheckedDefinition> {
  const secrets = (await listSecrets(store, place)).map(({ name }) => name)
  return checkDefinition(input, { env: place.env, secrets })
}

/** Gives the definition as it would be stored, or refuses it with its first problem. */
export async function accept(store: ControlReader, place: Place, input: unknown): Promise<Definition> {
  const { definition, problems } = await inspect(store, place, input)
  if (definition) return definition
  const [problem = { message: 'The definition is refused.', path: [] }] = problems
  throw new StudioError('bad_request', problem.message, problem)
}

export async function addRelease(
  tx: ControlWriter,
  agent: AgentRef,
  definition: Definition,
  author: string,
  note = '',
): Promise<HostedAgent> {
  return toHostedAgent(await tx.addRelease(agent, { definition, author, note, at: Date.now() }))
}
