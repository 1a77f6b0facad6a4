import type { GatewayApi } from '@greenroom/studio-runtime'
import {
  type AgentRef,
  type AppRecord,
  type HostedApp,
  type hostedAgentRoutes,
  notFound,
  StudioError,
} from '@greenroom/studio-types'
import { changeAgent } from './changes.ts'
import type { ControlContext } from './context.ts'
import { refOf } from './names.ts'
import { accept, addRelease, findRelease } from './releases.ts'

type AppRoutes = Pick<
  typeof hostedAgentRoutes,
  | 'listHostedApps'
  | 'getHostedUsage'
  | 'listReleases'
  | 'getReleaseSource'
  | 'rollBackHostedApp'
  | 'stopHostedApp'
  | 'startHostedApp'
  | 'removeHostedApp'
>

const dateOf = (date: Date): string => date.toISOString().slice(0, 10)

export function hostedAppApi(context: ControlContext): GatewayApi<AppRoutes> {
  const store = context.runtime.stores.control

  function toHostedApp(app: AppRecord): HostedApp {
    const { name, release, stopped, createdBy: created_by, createdAt } = app
    const failed_why =
      !stopped && context.isTaken(app) ? 'An agent in code or an app has the same name.' : null
    const live_release = stopped || failed_why ? null : release
    return {
      name,
      kind: 'studio',
      release,
      live_release,
      failed_why,
      stopped,
      created_by,
      created_at: createdAt / 1000,
    }
  }

  function setState(agent: AgentRef, state: 'running' | 'stopped' | 'removed'): Promise<undefined> {
    return changeAgent(context, agent, async (tx) => {
      if (!(await tx.setState(agent, state, Date.now()))) throw notFound('no-code agent', agent.name)
      return undefined
    })
  }

  return {
    listHostedApps: async (_, caller) => ({ apps: (await store.apps(caller)).map(toHostedApp) }),

    async getHostedUsage({ month = dateOf(new Date()).slice(0, 7) }, caller) {
      const since = `${month}-01`
      const next = new Date(since)
      next.setUTCMonth(next.getUTCMonth() + 1)
      const until = dateOf(next)
      return { since, until, rows: await store.usage(caller, since, until) }
    },

    async listReleases({ name }, caller) {
      const releases = await store.releases(refOf(caller, name))
      if (releases.length === 0) throw notFound('no-code agent', name)
      return { releases }
    },

    async getReleaseSource({ name, release }, caller) {
      if (!/^\d{1,9}$/.test(release))
        throw new StudioError('bad_request', 'A release is a number, such as 1.')
      return (await findRelease(store, refOf(caller, name), Number(release))).definition
    },

    rollBackHostedApp({ name, release }, caller) {
      const agent = refOf(caller, name)
      return changeAgent(context, agent, async (tx) => {
        const definition = await accept(tx, agent, (await findRelease(tx, agent, release)).definition)
        return addRelease(tx, agent, definition, caller.author, `Rolled back to release ${release}`)
      })
    },

    stopHostedApp: ({ name }, caller) => setState(refOf(caller, name), 'stopped'),
    startHostedApp: ({ name }, caller) => setState(refOf(caller, name), 'running'),
    removeHostedApp: ({ name }, caller) => setState(refOf(caller, name), 'removed'),
  }
}
