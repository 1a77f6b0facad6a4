import { createHash } from 'node:crypto'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { newId, untilAborted } from '@greenroom/agent-core/engine'
import {
  type AppCommand,
  type AppTool,
  type CommandData,
  type Entry,
  type JsonValue,
  StudioError,
} from '@greenroom/studio-types'
import type { Holder } from '../apps/holders.ts'
import type { Call } from './call.ts'

/** An app says that a call is set up by sending its tools. One that sends none is waited for this long. */
const SETUP_MS = 1000
/** How long a call waits for another app when its own has gone. */
const PARKED_MS = 30_000
const MAX_STATE_BYTES = 64 * 1024

type ToolResult = CommandData['tool.result']

/** A call's dealings with the app that holds it. Its unanswered tool calls pass to the next holder. */
export class AppLink {
  /** While the call is parked, the one that held it last. */
  holder: Holder | undefined
  isParked = true
  blocks: Partial<Record<CommandData['prompt.set']['name'], string>> = {}
  tools: AppTool[] = []
  readonly #call: Call
  readonly #unanswered = new Map<string, { entry: Entry; answer(result: ToolResult): void }>()
  /** Whether the holder has sent tools for this call, which replace those of its configuration. */
  #hasOwnTools = false
  #isReady = false
  #waiting: (() => void)[] = []
  #timer: NodeJS.Timeout | undefined

  constructor(call: Call) {
    this.#call = call
  }

  /** Resolves once an app has set the call up, or the call is over. */
  ready(): Promise<void> | undefined {
    return this.#isReady ? undefined : new Promise((resolve) => this.#waiting.push(resolve))
  }

  attach(holder: Holder): void {
    const call = this.#call
    if (this.holder?.socket !== holder.socket) this.#leaveHolder()
    this.holder = holder
    this.isParked = false
    this.#wait(SETUP_MS, () => this.#setReady())
    this.#hasOwnTools = false
    this.followConfig()
    holder.socket.calls.set(call.id, this)
    call.announce(holder.socket.id)
    for (const { entry } of this.#unanswered.values()) this.send(entry)
  }

  /** Takes up the holder's configuration, which may come after the call has attached. */
  followConfig(): void {
    this.#setTools(this.#hasOwnTools ? this.tools : (this.holder?.config.tools ?? []))
  }

  park(): void {
    this.isParked = true
    this.#wait(PARKED_MS, () => this.#call.endQuietly('app_detached', 'platform'))
  }

  send(entry: Entry): void {
    this.holder?.socket.send(entry).catch(this.#call.report)
  }

  /** A command of the holder's about this call. */
  receive({ type, data }: AppCommand): void {
    const call = this.#call
    if (type === 'state.set') {
      if (Buffer.byteLength(JSON.stringify(data.state)) > MAX_STATE_BYTES)
        throw new StudioError(
          'payload_too_large',
          `A call's state may have ${MAX_STATE_BYTES} bytes at most.`,
        )
      call.emit('state.changed', data)
    } else if (type === 'prompt.set') {
      this.blocks[data.name] = data.text
      const hash = createHash('sha256').update(data.text).digest('hex').slice(0, 16)
      call.emit('prompt.changed', { name: data.name, hash, chars: data.text.length })
    } else if (type === 'tools.set') {
      this.#hasOwnTools = true
      this.#setTools(data.tools)
      call.emit('tools.changed', { visible: data.tools.map(({ name }) => name) })
      if (!this.isParked) this.#setReady()
    } else if (type === 'tool.result') this.#unanswered.get(data.call_id)?.answer(data)
    else if (type === 'call.hangup') call.endQuietly('agent_hung_up', 'agent')
  }

  /** Gives what the model reads, or throws the app's error. */
  async callTool({ name, announce }: AppTool, args: JsonValue, signal: AbortSignal): Promise<JsonValue> {
    const call = this.#call
    // What the model said before it called the tool is still on its way to the caller.
    await nextTurn()
    signal.throwIfAborted()
    if (announce) call.tell('agent.announce', { text: announce })
    const id = newId()
    const entry = call.log.next('tool.call', { call_id: id, name, arguments: args, idempotency_key: id })
    const answered = new Promise<ToolResult>((answer) => this.#unanswered.set(id, { entry, answer }))
    call.publish(entry)
    const result = await untilAborted(answered, signal)
      .catch(
        (): ToolResult => ({
          call_id: id,
          error: `${name} was not waited for any longer; its outcome is unknown.`,
        }),
      )
      .finally(() => this.#unanswered.delete(id))
    call.emit('tool.result', { ...result, name })
    // The model must not be told that something is saved before it is.
    await call.log.stored()
    if (result.error !== undefined) throw new Error(result.error)
    const output = result.summary ?? result.output ?? null
    return Array.isArray(output) ? { items: output } : output
  }

  /** The call has ended, or gone on at another gateway. */
  close(): void {
    this.#leaveHolder()
    this.holder = undefined
    this.#setReady()
  }

  #leaveHolder(): void {
    const { id, log } = this.#call
    if (this.holder?.socket.calls.delete(id) && !log.summary.ended)
      this.send(log.next('call.detached', {}, true))
  }

  #setTools(tools: AppTool[]): void {
    this.tools = tools
    this.#call.agent.refreshTools()
  }

  #wait(ms: number, giveUp: () => void): void {
    this.#isReady = false
    clearTimeout(this.#timer)
    this.#timer = setTimeout(giveUp, ms).unref()
  }

  #setReady(): void {
    clearTimeout(this.#timer)
    this.#isReady = true
    for (const resolve of this.#waiting.splice(0)) resolve()
  }
}
