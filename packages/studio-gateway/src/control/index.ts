import type { CallResults } from '@greenroom/agent-nocode'
import { type Gateway, type GatewayApi, repeat } from '@greenroom/studio-runtime'
import {
  type AgentRef,
  agentIdOf,
  type CallDelivery,
  type ControlReader,
  type Definition,
  type hostedAgentRoutes,
  type orgRoutes,
  type Place,
} from '@greenroom/studio-types'
import { createOutbox } from '../outbox/index.ts'
import { admit } from './admit.ts'
import { agentApi } from './agents.ts'
import { buildingApi } from './building.ts'
import { readRevision } from './changes.ts'
import type { ControlContext } from './context.ts'
import { hostedAppApi } from './hosted-apps.ts'
import { identify } from './identify.ts'
import { keyApi } from './keys.ts'
import { orgApi } from './orgs.ts'
import { Revocations } from './revocations.ts'
import { secretKeyOf } from './secret-key.ts'
import { readSecrets, secretApi } from './secrets.ts'
import { readSettings, settingsApi, type VersionedSettings } from './settings.ts'
import { Vault } from './vault.ts'

export type { ControlContext }

export interface RunningAgent extends AgentRef {
  release: number
  definition: Definition
  /** That of its settings. */
  model?: string
}

/** All that the gateway stores but its calls. */
export interface Control extends Pick<Gateway, 'identify' | 'admit' | 'start' | 'close'> {
  api: GatewayApi<typeof hostedAgentRoutes & typeof orgRoutes>
  /** The newest release of every agent that is not stopped, or of that one. */
  running(only?: AgentRef): Promise<RunningAgent[]>
  /** Rises with every change to an agent or its settings, at any gateway. It is cheap to poll. */
  revision(): Promise<number>
  /** Whether a no-code agent, stopped or not, has the name. */
  isHosted(agent: AgentRef): Promise<boolean>
  settings(agent: AgentRef): Promise<VersionedSettings>
  secrets(place: Place): Promise<Record<string, string>>
  deliver(place: Place, results: CallResults): Promise<void>
  delivery(callId: string): Promise<CallDelivery | undefined>
}

const METER_MS = 5000

async function readRunning(store: ControlReader, only?: AgentRef): Promise<RunningAgent[]> {
  const [releases, models] = await Promise.all([
    only ? store.release(only).then((release) => (release ? [release] : [])) : store.newest(),
    store.records('model', only && { name: only.name }),
  ])
  const modelOf = new Map(
    models.map(({ env = 'sandbox', ...record }) => [agentIdOf({ ...record, env }), record.value]),
  )
  return releases
    .filter(({ stopped }) => !stopped)
    .map(({ org, env, name, release, definition }) => {
      const agent = { org, env, name }
      return { ...agent, release, definition, model: modelOf.get(agentIdOf(agent)) }
    })
}

export function createControl(context: ControlContext): Control {
  const { runtime, options } = context
  const { control: store, deliveries } = runtime.stores
  const vault = new Vault(secretKeyOf(options.secretKey, store))
  const revocations = new Revocations(runtime)
  const { outbox, api: outboxApi } = createOutbox(context, vault)
  const meter = (): Promise<void> => store.meter(Date.now())
  const report = (error: unknown): void => runtime.supervisor.report(error)
  const stops: (() => Promise<void>)[] = []

  return {
    api: {
      ...agentApi(context, vault),
      ...buildingApi(context, vault),
      ...settingsApi(context),
      ...hostedAppApi(context),
      ...orgApi(store),
      ...keyApi(store, revocations),
      ...secretApi(store, vault),
      ...outboxApi,
    },
    identify: (credentials) => identify(store, revocations, credentials),
    admit: (route, input, caller) => admit(runtime, route, input, caller),
    running: (only) => readRunning(store, only),
    revision: () => readRevision(store),
    isHosted: async (agent) => (await store.release(agent)) !== undefined,
    settings: (agent) => readSettings(store, agent),
    secrets: (place) => readSecrets(store, vault, place),
    deliver: (place, results) => outbox.add(place, results),
    delivery: async (callId) => (await deliveries.get(callId))?.delivery,

    async start() {
      outbox.start()
      const stopMeter = repeat(meter, METER_MS, report)
      stops.push(revocations.watch(), () => stopMeter().then(meter).catch(report))
    },
    async close() {
      await Promise.all([outbox.close(), ...stops.splice(0).map((stop) => stop())])
    },
  }
}
