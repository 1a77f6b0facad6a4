import { createHash } from 'node:crypto'
import type { RequestSetup } from '@greenroom/studio-types'
import type { Agent } from './agent.ts'

export interface HashedSetup {
  hash: string
  setup: RequestSetup
}

const cache = new WeakMap<Agent, { version: number; first: HashedSetup; later: HashedSetup }>()

/** All of an agent's model request but the messages, worked out again only when its tools or instructions change. */
export function requestSetup(agent: Agent, isFirstCall: boolean): HashedSetup {
  let known = cache.get(agent)
  const { instructions, documents, settings, outputSchema, setupOwner } = agent.config
  if (known?.version !== agent.tools.version || known.first.setup.instructions !== instructions) {
    const tools = [...agent.tools].map(({ name, description, parameters }) => ({
      name,
      description,
      parameters,
    }))
    const setup = { instructions, documents, tools, outputSchema: outputSchema?.json, ...settings }
    const toolChoice = settings.toolChoice === 'none' ? 'none' : undefined
    const first = hashSetup(setup, setupOwner)
    const later = toolChoice === settings.toolChoice ? first : hashSetup({ ...setup, toolChoice }, setupOwner)
    known = { version: agent.tools.version, first, later }
    cache.set(agent, known)
  }
  return isFirstCall ? known.first : known.later
}

export function hashSetup(setup: RequestSetup, owner?: string): HashedSetup {
  const hash = createHash('sha256').update(JSON.stringify(setup)).digest('base64url').slice(0, 22)
  return { setup, hash: owner === undefined ? hash : `${owner}.${hash}` }
}
