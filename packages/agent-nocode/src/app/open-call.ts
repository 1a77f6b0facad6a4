import type {
  CallEnd,
  CallStart,
  CommandData,
  Definition,
  EntryData,
  JsonObject,
} from '@greenroom/studio-types'
import { withCallValues } from '../requests/headers.ts'
import { outputOf, runTool } from '../requests/run-tool.ts'
import { type CallValues, valuesOf } from '../templates.ts'
import { toolsOf } from './agent-config.ts'
import { Collection } from './collection.ts'
import type { AppHost } from './host.ts'
import { identityBlock, toolsBlock } from './prompt.ts'

type Block = CommandData['prompt.set']['name']
type ToolCall = EntryData['tool.call']
type Answer = Pick<CommandData['tool.result'], 'output' | 'error'>

interface Opening {
  agent: string
  call: string
  started: CallStart
  definition: Definition
}

/** One call that a Studio app is answering. */
export class OpenCall {
  readonly agent: string
  #definition: Definition
  readonly #host: AppHost
  readonly #address: { agent: string; call: string }
  readonly #started: CallStart
  readonly #values: CallValues
  readonly #sent = new Map<Block, string>()
  readonly #running = new Map<string, Promise<void>>()
  #collection: Collection | undefined
  /** Outlives a field that a save takes away, so that the value is back if the field is. */
  #known: JsonObject = {}

  constructor(host: AppHost, { agent, call, started, definition }: Opening) {
    this.agent = agent
    this.#definition = definition
    this.#host = host
    this.#address = { agent, call }
    this.#started = started
    this.#values = valuesOf(started)
  }

  start(): void {
    this.#known = this.#started.state ?? {}
    for (const block of ['tools', 'view'] as const) this.#sent.set(block, '')
    this.follow(this.#definition)
  }

  /** Sends empty blocks too, since the last holder's may not have been. */
  attach(state: JsonObject): void {
    this.#known = { ...this.#started.state, ...state }
    this.#sent.clear()
    this.#collection = undefined
    this.follow(this.#definition)
  }

  /** Sends what the definition changes. `tools.set` goes last, and tells the gateway that the call is ready. */
  follow(definition: Definition): void {
    const before = JSON.stringify(this.#collection?.state)
    this.#definition = definition
    this.#known = { ...this.#known, ...this.#collection?.state }
    this.#collection = definition.collect ? new Collection(definition.collect, this.#known) : undefined
    const state = this.#collection?.state
    if (state && JSON.stringify(state) !== before)
      this.#host.send({ type: 'state.set', ...this.#address, data: { state } })
    const tools = toolsOf(definition, this.#values)
    this.#setBlock('identity', identityBlock(definition.instructions, this.#started))
    this.#setBlock('tools', toolsBlock(tools))
    this.#setBlock('view', this.#collection?.view(this.#values) ?? '')
    this.#host.send({ type: 'tools.set', ...this.#address, data: { tools } })
  }

  /** A tool call that comes again while its request is out is answered once. */
  answer(toolCall: ToolCall): Promise<void> {
    const { call_id, name } = toolCall
    const running = this.#running.get(call_id)
    if (running) return running
    const start = performance.now()
    const answering = this.#run(toolCall).then((answer) => {
      this.#running.delete(call_id)
      const duration_s = Math.round(performance.now() - start) / 1000
      this.#host.send({
        type: 'tool.result',
        ...this.#address,
        data: { call_id, name, ...answer, duration_s },
      })
    })
    this.#running.set(call_id, answering)
    return answering
  }

  async end({ reason }: CallEnd): Promise<void> {
    const { collect } = this.#definition
    const { from, to, channel, rehearsal } = this.#started
    if (!collect?.send_to || !this.#collection || rehearsal) return
    const { state: fields, isComplete: complete } = this.#collection
    const { env } = this.#host
    const transcript = await this.#host.transcript(this.#address.call)
    await this.#host.deliver({
      ...this.#address,
      url: collect.send_to,
      headers: withCallValues(collect.headers, this.#values),
      body: { ...this.#address, env, from, to, channel, fields, complete, reason, transcript },
    })
  }

  async #run({ name, arguments: args, idempotency_key: idempotencyKey }: ToolCall): Promise<Answer> {
    if (name === 'collect' && this.#collection) return this.#collect(this.#collection, args)
    const tool = this.#definition.tools.find((tool) => tool.name === name)
    if (!tool) return { error: `This agent has no tool called ${name}.` }
    const secrets = await this.#host.secrets().catch(() => undefined)
    if (!secrets) return { error: `${name} was not sent: the secrets could not be read.` }
    const { fence } = this.#host
    const result = await runTool({ tool, args, secrets, fence, values: this.#values, idempotencyKey })
    return result.error === null ? { output: outputOf(result) } : { error: result.error }
  }

  #collect(collection: Collection, args: unknown): Answer {
    const output = collection.save(args)
    if (output.saved.length > 0)
      this.#host.send({
        type: 'state.set',
        ...this.#address,
        data: { state: collection.state, changed: output.saved },
      })
    this.#setBlock('view', collection.view(this.#values))
    return { output }
  }

  #setBlock(name: Block, text: string): void {
    if (this.#sent.get(name) === text) return
    this.#sent.set(name, text)
    this.#host.send({ type: 'prompt.set', ...this.#address, data: { name, text } })
  }
}
