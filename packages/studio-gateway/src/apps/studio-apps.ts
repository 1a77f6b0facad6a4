import { type AppHost, type Fence, StudioApp } from '@greenroom/agent-nocode'
import type { RuntimeContext } from '@greenroom/studio-runtime'
import {
  type AgentRef,
  agentIdOf,
  type Entry,
  isStudioError,
  type Place,
  toErrorInfo,
} from '@greenroom/studio-types'
import type { Call } from '../calls/call.ts'
import { transcriptOf } from '../calls/call-log.ts'
import type { Control, RunningAgent } from '../control/index.ts'
import { AppSocket } from './app-socket.ts'
import type { Holders } from './holders.ts'

/** Holds every running no-code agent, on one in-process socket for each org and env. */
export class StudioApps {
  /** By agent id. */
  readonly held: Map<string, RunningAgent> = new Map()
  readonly #apps = new Map<string, StudioApp>()
  readonly #runtime: RuntimeContext
  readonly #holders: Holders
  readonly #control: Control
  readonly #fence: Fence
  #lastSync: Promise<unknown> = Promise.resolve()

  constructor(runtime: RuntimeContext, holders: Holders, control: Control, fence: Fence) {
    this.#runtime = runtime
    this.#holders = holders
    this.#control = control
    this.#fence = fence
  }

  /** Brings one agent, or all, up to date with the store. One goes at a time, so that an old reading never wins. */
  sync(only?: AgentRef): Promise<void> {
    const sync = this.#lastSync.then(async () => {
      const running = new Map((await this.#control.running(only)).map((agent) => [agentIdOf(agent), agent]))
      for (const id of only ? [agentIdOf(only)] : [...this.held.keys()])
        if (!running.has(id)) this.#release(id)
      for (const [id, agent] of running) this.#hold(id, agent)
    })
    this.#lastSync = sync.catch(() => undefined)
    return sync
  }

  /** Posts the results of a call whose agent is stopped. One that was removed has no `send_to` any more. */
  async endUnheld({ ref, log }: Call, ended: Entry): Promise<void> {
    const newest = await this.#runtime.stores.control.release(ref)
    if (!newest) return
    const { started, state } = log.summary
    const app = new StudioApp(this.#hostOf(ref, () => undefined))
    app.hold(ref.name, newest.definition)
    await app.receive(log.next('call.attached', { app: '', started, state, seq: log.seq }))
    await app.receive(ended)
  }

  #hold(id: string, agent: RunningAgent): void {
    const { agents, logger } = this.#runtime
    if (this.#holders.coded(agent)) {
      logger.warn({ agent: id }, 'A no-code agent is not served, because an agent in code has its name')
      return
    }
    const known = this.held.get(id)
    this.held.set(id, agent)
    agents.models.prefer(id, agent.model)
    if (known?.release === agent.release) return
    // An outside app may have had the name at this gateway when the agent was made at another.
    for (const { socket } of this.#holders.of(id)) if (!socket.isStudio) socket.drain(agent.name)
    this.#appOf(agent).hold(agent.name, agent.definition)
  }

  #release(id: string): void {
    const agent = this.held.get(id)
    this.held.delete(id)
    if (agent) this.#appOf(agent).release(agent.name)
  }

  #appOf({ org, env }: Place): StudioApp {
    const known = this.#apps.get(`${org}.${env}`)
    if (known) return known
    const place = { org, env }
    const { logger } = this.#runtime
    const socket = new AppSocket(this.#holders, place, true, async (entry) =>
      entry.type === 'call.detached' ? app.forget(entry.call ?? '') : app.receive(entry),
    )
    const app: StudioApp = new StudioApp(
      this.#hostOf(place, (command) => {
        try {
          socket.receive(command)
        } catch (error) {
          // A tool may answer after its call has ended.
          if (isStudioError(error, 'not_found')) return
          logger.error(
            { callId: command.call, error: toErrorInfo(error) },
            `The gateway refused ${command.type}`,
          )
        }
      }),
    )
    this.#apps.set(`${org}.${env}`, app)
    return app
  }

  #hostOf({ org, env }: Place, send: AppHost['send']): AppHost {
    return {
      env,
      send,
      fence: this.#fence,
      secrets: () => this.#control.secrets({ org, env }),
      transcript: async (callId) => transcriptOf(await this.#runtime.stores.calls.entries(callId)),
      deliver: (results) => this.#control.deliver({ org, env }, results),
    }
  }
}
