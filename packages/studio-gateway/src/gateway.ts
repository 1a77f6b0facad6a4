import { Fence } from '@greenroom/agent-nocode'
import { type Gateway, type GatewayFactory, type RuntimeContext, repeat } from '@greenroom/studio-runtime'
import { type AgentRef, agentIdOf, agentRefOf, StudioError, toErrorInfo } from '@greenroom/studio-types'
import { Holders } from './apps/holders.ts'
import { listingOf } from './apps/listing.ts'
import { serveApp } from './apps/outside-apps.ts'
import { StudioApps } from './apps/studio-apps.ts'
import { Briefings } from './calls/briefings.ts'
import { serveChat } from './calls/chat.ts'
import { createCallApi } from './calls/routes.ts'
import { codedAgentFor } from './calls/studio-runs.ts'
import { Switchboard } from './calls/switchboard.ts'
import { keepUpCalls } from './calls/upkeep.ts'
import { createControl } from './control/index.ts'
import type { GatewayOptions } from './options.ts'
import { createCarrier } from './phone/carrier.ts'
import { createNumberApi } from './phone/numbers.ts'
import { createReview } from './review/index.ts'

/** Carries the id of an agent that has changed. */
const CHANNEL = 'studio'
const UPKEEP_MS = 5000

/** The value of Studio's `gateway` option. */
export function createGateway(options: GatewayOptions = {}): GatewayFactory {
  return (runtime) => assemble(runtime, options)
}

function assemble(runtime: RuntimeContext, options: GatewayOptions): Gateway {
  const { agents, stores, logger } = runtime
  const fence = new Fence(options)
  const holders = new Holders(agents)
  const control = createControl({
    runtime,
    options,
    fence,
    isCoded: (ref) => holders.coded(ref) !== undefined,
    isTaken: (ref) =>
      holders.coded(ref) !== undefined || holders.newest(agentIdOf(ref))?.socket.isStudio === false,
    async onChange(ref) {
      stores.notices.publish(CHANNEL, agentIdOf(ref))
      await refresh(ref)
    },
  })
  const briefings = new Briefings(runtime, control, holders, options.model)
  const switchboard = new Switchboard(runtime, holders, briefings, (call, ended) =>
    studioApps.endUnheld(call, ended),
  )
  const studioApps = new StudioApps(runtime, holders, control, fence)
  const publicUrl = readPublicUrl(options.publicUrl ?? process.env.GREENROOM_PUBLIC_URL)
  const parts = { runtime, options, control, briefings, switchboard, publicUrl }
  const carrier = createCarrier(parts)
  const review = createReview(parts)
  const report = (error: unknown): void =>
    logger.error({ error: toErrorInfo(error) }, 'The gateway could not catch up')
  let revision: number | undefined
  const stops: (() => unknown)[] = []

  agents.standIn = (run) => codedAgentFor(switchboard, holders, run)
  holders.listeners.add((ref) => {
    const id = agentIdOf(ref)
    const holder = holders.newest(id)
    if (holder)
      agents.set(
        listingOf(runtime, holder, studioApps.held.get(id)?.definition, briefings.ownModel, switchboard),
      )
    else {
      agents.delete(id)
      agents.models.prefer(id, undefined)
      briefings.forget(ref)
    }
  })

  async function refresh(ref: AgentRef): Promise<void> {
    await studioApps.sync(ref)
    if (holders.newest(agentIdOf(ref))?.socket.isStudio === false) await preferModel(ref)
    await switchboard.rebrief(ref)
  }

  /** A notice can be lost, so the store is also asked whether anything has changed. */
  async function catchUp(): Promise<void> {
    const present = await control.revision()
    if (present === revision) return
    await studioApps.sync()
    await switchboard.rebrief()
    revision = present
  }

  async function preferModel(ref: AgentRef): Promise<void> {
    agents.models.prefer(agentIdOf(ref), (await control.settings(ref)).settings.model)
  }

  /** A name is one agent. */
  async function admitApp(ref: AgentRef): Promise<void> {
    const id = agentIdOf(ref)
    const refuse = (kind: string): StudioError =>
      new StudioError('conflict', `${ref.name} is the name of ${kind}.`)
    if (holders.coded(ref)) throw refuse('an agent in code')
    if (await control.isHosted(ref)) throw refuse('a no-code agent')
    await preferModel(ref)
    if (studioApps.held.has(id)) throw refuse('a no-code agent')
  }

  return {
    api: {
      ...control.api,
      ...createCallApi(runtime, control, holders, switchboard),
      ...createNumberApi(parts),
      ...review.api,
    },
    carrier,
    sockets: {
      listAppSockets: (_input, { org, env }) => serveApp(holders, { org, env }, admitApp),
      chat: (input, caller) => serveChat(runtime, switchboard, input, caller),
    },
    identify: control.identify,
    admit: control.admit,
    async start() {
      const onNotice = (agentId?: string): void =>
        void (agentId === undefined ? catchUp() : refresh(agentRefOf(agentId))).catch(report)
      stops.push(stores.notices.subscribe(CHANNEL, onNotice), switchboard.listen())
      await Promise.all([control.start(), catchUp()])
      stops.push(
        repeat(() => keepUpCalls(runtime, switchboard), UPKEEP_MS, report),
        repeat(catchUp, UPKEEP_MS, report),
      )
    },
    drain: () => switchboard.drain(),
    async close() {
      await Promise.all(stops.map((stop) => stop()))
      await switchboard.close()
      await Promise.all([carrier.close(), review.close()])
      await control.close()
      await fence.close()
    },
  }
}

function readPublicUrl(given: string | undefined): string | undefined {
  if (!given) return undefined
  const url = URL.parse(given)
  if (url?.protocol === 'https:' && !url.search) return url.origin + url.pathname.replace(/\/$/, '')
  throw new TypeError(
    `The gateway's public URL must be an https address with no query, not ${JSON.stringify(given)}.`,
  )
}
