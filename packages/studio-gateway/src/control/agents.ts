import { isDeepStrictEqual } from 'node:util'
import { starterDefinition } from '@greenroom/agent-nocode'
import type { GatewayApi } from '@greenroom/studio-runtime'
import {
  type AgentRef,
  type ControlReader,
  type hostedAgentRoutes,
  isRecord,
  StudioError,
} from '@greenroom/studio-types'
import { changeAgent } from './changes.ts'
import type { ControlContext } from './context.ts'
import { checkSlug, refOf } from './names.ts'
import { checkQuota } from './orgs.ts'
import { accept, addRelease, findRelease, toHostedAgent } from './releases.ts'
import { readSettings, writeSettings } from './settings.ts'
import type { Vault } from './vault.ts'

type AgentRoutes = Pick<
  typeof hostedAgentRoutes,
  'listHostedAgents' | 'getHostedAgent' | 'createHostedAgent' | 'saveHostedAgent' | 'deployHostedAgent'
>

export function agentApi(context: ControlContext, vault: Vault): GatewayApi<AgentRoutes> {
  const { runtime, isTaken } = context
  const store = runtime.stores.control

  async function checkRoom(tx: ControlReader, agent: AgentRef): Promise<void> {
    if (isTaken(agent))
      throw new StudioError(
        'conflict',
        `An agent in code or an app has the name ${agent.name} in ${agent.env}.`,
      )
    await checkQuota(tx, agent)
  }

  /** Results are signed with a stored secret. A gateway that cannot keep one says so now, not after a call. */
  async function checkSigning(input: object): Promise<void> {
    if ('collect' in input && isRecord(input.collect) && input.collect.send_to) await vault.ready()
  }

  return {
    listHostedAgents: async (_, caller) => ({ agents: (await store.newest(caller)).map(toHostedAgent) }),
    getHostedAgent: async ({ name }, caller) => toHostedAgent(await findRelease(store, refOf(caller, name))),

    async createHostedAgent({ name, definition = starterDefinition, note }, caller) {
      checkSlug(name, 'an agent')
      await checkSigning(definition)
      const agent = refOf(caller, name)
      return changeAgent(context, agent, async (tx) => {
        if (await tx.release(agent))
          throw new StudioError('conflict', `There is already an agent called ${name}.`)
        await checkRoom(tx, agent)
        return addRelease(tx, agent, await accept(tx, agent, definition), caller.author, note)
      })
    },

    async saveHostedAgent({ name, definition: input, based_on, note }, caller) {
      await checkSigning(input)
      const agent = refOf(caller, name)
      return changeAgent(context, agent, async (tx) => {
        const newest = await findRelease(tx, agent)
        const { release, author } = newest
        if ((based_on ?? release) !== release) {
          const message = `This edit began from release ${based_on}, but the newest is ${release}, saved by ${author}. Load that one, and make the change again.`
          throw new StudioError('conflict', message, { release })
        }
        const definition = await accept(tx, agent, input)
        if (isDeepStrictEqual(definition, newest.definition)) return toHostedAgent(newest)
        return addRelease(tx, agent, definition, caller.author, note)
      })
    },

    deployHostedAgent({ name, release, settings_version, note }, caller) {
      if (!caller.mayDeploy) throw new StudioError('forbidden', 'A deploy needs a key for both envs.')
      if (caller.env !== 'sandbox')
        throw new StudioError(
          'bad_request',
          'A deploy copies a sandbox release, so it is sent in the sandbox.',
        )
      const sandbox = refOf(caller, name)
      const production: AgentRef = { ...sandbox, env: 'production' }
      return changeAgent(context, production, async (tx) => {
        const source = await findRelease(tx, sandbox, release)
        if (!(await tx.release(production))) await checkRoom(tx, production)
        const definition = await accept(tx, production, source.definition)
        const { settings, version } = await readSettings(tx, sandbox)
        if ((settings_version ?? version) !== version) {
          const message = `The sandbox's settings have changed since version ${settings_version}, and are now at ${version}. Check them, and deploy again.`
          throw new StudioError('conflict', message, { version })
        }
        if (version > 0) await writeSettings(context, tx, production, settings)
        return addRelease(
          tx,
          production,
          definition,
          caller.author,
          note || `Sandbox release ${source.release}`,
        )
      })
    },
  }
}
