import type { GatewayApi } from '@greenroom/studio-runtime'
import {
  type AgentRef,
  type AgentSettings,
  agentIdOf,
  type ControlReader,
  type ControlWriter,
  type hostedAgentRoutes,
  type Place,
  reviewProblem,
  StudioError,
  toErrorInfo,
} from '@greenroom/studio-types'
import { changeAgent } from './changes.ts'
import type { ControlContext } from './context.ts'
import { checkSlug, refOf } from './names.ts'

export interface VersionedSettings {
  settings: AgentSettings
  version: number
}

export async function readSettings(store: ControlReader, agent: AgentRef): Promise<VersionedSettings> {
  const record = await store.record('settings', agent)
  return { settings: record?.value ?? {}, version: record?.version ?? 0 }
}

/** Checks and stores them. */
export async function writeSettings(
  context: ControlContext,
  tx: ControlWriter,
  agent: AgentRef,
  given: AgentSettings,
): Promise<VersionedSettings> {
  const { model, timezone, language } = given
  const problem = reviewProblem(given.personas, given.judges)
  if (problem) throw new StudioError('bad_request', problem)
  const settings = { ...given }
  if (model !== undefined) settings.model = checked('model', () => modelRef(context, agent, model))
  if (timezone !== undefined)
    checked('timezone', () => new Intl.DateTimeFormat('en', { timeZone: timezone }), 'Europe/Madrid')
  if (language !== undefined) checked('language', () => new Intl.Locale(language), 'es-ES')
  await (settings.model ? tx.put('model', agent, settings.model) : tx.delete('model', agent))
  return { settings, version: await tx.put('settings', agent, settings) }
}

function checked<Value>(field: string, read: () => Value, example?: string): Value {
  try {
    return read()
  } catch (error) {
    const message = example
      ? `The ${field} is not known. Write it like ${example}.`
      : toErrorInfo(error).message
    throw new StudioError('bad_request', message, { message, path: [field] })
  }
}

function modelRef({ runtime, isCoded }: ControlContext, agent: AgentRef, model: string): string | undefined {
  const { models } = runtime.agents
  // An agent in code has one id, and so one policy, for both envs.
  const agentId = isCoded(agent) ? agent.name : agentIdOf(agent)
  if (models.isConfigured) return models.choose(agentId, model, undefined).ref
  throw new Error(
    'This Studio has no model providers to choose from. Set its `models` option, or leave the model out.',
  )
}

export function settingsApi(
  context: ControlContext,
): GatewayApi<Pick<typeof hostedAgentRoutes, 'getAgentSettings' | 'saveAgentSettings'>> {
  const { runtime } = context

  /** An outside app may register later, so any slug will do. An agent in code may have any id, and answers in both envs. */
  function agentOf(place: Place, name: string): AgentRef {
    const agent = refOf(place, name)
    if (!context.isCoded(agent)) checkSlug(name, 'an agent')
    return agent
  }

  return {
    getAgentSettings: ({ name }, caller) => readSettings(runtime.stores.control, agentOf(caller, name)),

    saveAgentSettings({ name, settings, if_version }, caller) {
      const agent = agentOf(caller, name)
      return changeAgent(context, agent, async (tx) => {
        const { version } = await readSettings(tx, agent)
        if (if_version === undefined || if_version === version)
          return writeSettings(context, tx, agent, settings)
        const message = `The settings have changed since version ${if_version}, and are now at ${version}. Load them again.`
        throw new StudioError('conflict', message, { version })
      })
    },
  }
}
