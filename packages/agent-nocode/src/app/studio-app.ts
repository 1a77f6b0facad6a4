import type { CallStart, Definition, Entry } from '@greenroom/studio-types'
import { configOf } from './agent-config.ts'
import type { AppHost } from './host.ts'
import { OpenCall } from './open-call.ts'

/** Answers the calls of the no-code agents of one org and env, in the frames that any app speaks. */
export class StudioApp {
  readonly #host: AppHost
  readonly #definitions = new Map<string, Definition>()
  readonly #calls = new Map<string, OpenCall>()

  constructor(host: AppHost) {
    this.#host = host
  }

  /** Serves the agent from this definition. Open calls follow it in the sandbox, and keep theirs in production. */
  hold(agent: string, definition: Definition): void {
    const isNew = !this.#definitions.has(agent)
    this.#definitions.set(agent, definition)
    if (isNew)
      this.#host.send({
        type: 'agent.register',
        agent,
        call: null,
        data: { sdk: 'studio', host: 'greenroom-studio' },
      })
    this.#host.send({ type: 'agent.configure', agent, call: null, data: { config: configOf(definition) } })
    if (this.#host.env !== 'sandbox') return
    for (const call of this.#calls.values()) if (call.agent === agent) call.follow(definition)
  }

  /** Lets the agent go. Its open calls are remembered until each ends or is forgotten. */
  release(agent: string): void {
    if (this.#definitions.delete(agent)) this.#host.send({ type: 'agent.drain', agent, call: null, data: {} })
  }

  /** Drops a call that another holder has taken. */
  forget(call: string): void {
    this.#calls.delete(call)
  }

  /** Resolves when the entry is dealt with. A call's opening frames are sent before it returns. */
  async receive(entry: Entry): Promise<void> {
    const { agent, call: id } = entry
    if (id === null) return
    const call = this.#calls.get(id)
    switch (entry.type) {
      case 'call.started':
        return this.#open(agent, id, entry.data)?.start()
      case 'call.attached':
        return (call ?? this.#open(agent, id, entry.data.started))?.attach(entry.data.state)
      case 'tool.call':
        // The gateway writes the result of `end_call` itself.
        return entry.data.name === 'end_call' ? undefined : call?.answer(entry.data)
      case 'call.ended':
        this.#calls.delete(id)
        return call?.end(entry.data)
    }
  }

  #open(agent: string, id: string, started: CallStart): OpenCall | undefined {
    const definition = this.#definitions.get(agent)
    if (!definition) return undefined
    const call = new OpenCall(this.#host, { agent, call: id, started, definition })
    this.#calls.set(id, call)
    return call
  }
}
