import {
  Agent,
  AgentBuilder,
  type AgentConfig,
  type CompletionModel,
  type SearchIndex,
  type Tool,
  ToolSet,
} from '@greenroom/agent-core'
import { identityBlock } from '@greenroom/agent-nocode'
import { type AgentSettings, type AppTool, isRecord, type JsonObject } from '@greenroom/studio-types'
import type { Call } from './call.ts'
import { currentDate, endCall, openingOf, plainOpeningOf, recall, search } from './platform-tools.ts'

/** What an agent knows on a call, beside what its app or its code tells it. */
export interface Briefing {
  settings: AgentSettings
  /** For an agent that an app holds. */
  model: CompletionModel
  passages?: SearchIndex
  /** What was collected on this contact's earlier calls. Absent, the agent has no memory. */
  earlier?: JsonObject[]
}

const PASSAGES_PER_TURN = 4
/** Beyond a tool's own timeout, so that the app's account of it comes first. */
const ANSWER_MARGIN_S = 2
const DEFAULT_TOOL_TIMEOUT_S = 30

const ON_THE_PHONE =
  'You are on the phone, and all that you write is read aloud. Speak in short, plain sentences, with no Markdown, lists or links.'

/** An app's tool as the loop runs it. The app checks the arguments: its schema is not trusted here. */
export function toTool(spec: AppTool, execute: Tool<JsonObject>['execute']): Tool<JsonObject> {
  const { name, description, parameters, timeout_s = DEFAULT_TOOL_TIMEOUT_S } = spec
  return {
    name,
    description,
    parameters,
    timeoutMs: (timeout_s + ANSWER_MARGIN_S) * 1000,
    async parse(args) {
      if (isRecord(args)) return args as JsonObject
      throw new TypeError('The arguments must be an object.')
    },
    execute,
  }
}

/** Makes the agent that answers each turn of one call. */
export class CallAgent {
  #briefing: Briefing
  readonly #call: Call
  readonly #coded: Agent | undefined
  /** The agent in code, or the one that its `forRun` gave for the latest turn. */
  #current: Agent | undefined
  /** Shared by the turns, so that an app can change it in the middle of one. */
  readonly #tools = new ToolSet()
  /** That of an app's call. It serves each turn until the briefing or the greeting changes. */
  #kept: { agent: Agent; greeting: string | undefined } | undefined

  constructor(call: Call, briefing: Briefing, coded: Agent | undefined) {
    this.#call = call
    this.#briefing = briefing
    this.#coded = coded
    this.#current = coded
  }

  get briefing(): Briefing {
    return this.#briefing
  }

  rebrief(briefing: Briefing): void {
    this.#briefing = briefing
    this.#kept = undefined
    this.refreshTools()
  }

  /** The id under which Studio knows the agent. One in code has a single id for both envs. */
  get registeredId(): string {
    return this.#coded ? this.#call.ref.name : this.#call.agentId
  }

  /** Those of an agent that is made for each run are not known before it. */
  get mayHaveGuardrails(): boolean {
    return Boolean(this.#coded?.config.guardrails.length || this.#coded?.config.forRun)
  }

  /** The model that the settings ask for. An agent with a loop of its own can take none. */
  get modelRef(): string | undefined {
    return this.#coded?.config.loop ? undefined : this.briefing.settings.model
  }

  /** Of each turn's run. An agent in code has no other way to learn who calls. */
  get metadata(): JsonObject | undefined {
    const { from, to, caller, medium, metadata } = this.#call.log.summary.started
    return this.#coded ? { from, to, caller, medium, ...metadata } : metadata
  }

  refreshTools(): void {
    const { link, log } = this.#call
    const { passages, earlier } = this.briefing
    const own = link
      ? link.tools.map((spec) => ({
          ...toTool(spec, (args, { signal }) => link.callTool(spec, args, signal)),
          local: link.holder?.socket.isStudio && spec.name === 'collect',
        }))
      : (this.#current?.tools ?? [])
    const hangup = link ? link.holder?.config.hangup : { when: 'the caller needs nothing more' }
    this.#tools.replace([
      currentDate(log.summary.started),
      ...(hangup ? [endCall(hangup.when)] : []),
      ...(earlier ? [recall(earlier)] : []),
      ...(passages ? [search(passages)] : []),
      // Last, so that an agent in code keeps a tool of its own that has one of those names.
      ...own,
    ])
  }

  async forTurn(changes?: Partial<AgentConfig>): Promise<Agent> {
    const { link, turns } = this.#call
    await link?.ready()
    if (link && !changes) {
      const { greeting } = turns
      if (!this.#kept || this.#kept.greeting !== greeting) this.#kept = { agent: this.#extend(), greeting }
      return this.#kept.agent
    }
    const config = this.#coded?.config
    if (!config?.forRun) return this.#onCall(this.#coded, changes)
    return new Agent({
      ...config,
      mcpServers: [],
      memory: undefined,
      forRun: async (run) => this.#onCall(await config.forRun?.(run), changes),
    })
  }

  /** The model cannot hang up in the turn that opens the call. */
  forGreeting(): Promise<Agent> {
    return this.forTurn({ tools: new ToolSet([...this.#tools].filter((tool) => !tool.final)) })
  }

  async #onCall(coded: Agent | undefined, changes?: Partial<AgentConfig>): Promise<Agent> {
    const { log, turns } = this.#call
    if (coded?.config.loop) {
      // Its loop takes neither instructions nor tools, so it is told of the call in a message.
      const opening = plainOpeningOf(log.summary.started, this.#callRules(), turns.greeting)
      return new Agent({ opening, ...coded.config })
    }
    if (coded) {
      await coded.mcp?.ready()
      this.#current = coded
      this.refreshTools()
    }
    return this.#extend(coded, changes)
  }

  /** Gives an agent what the call adds to it. */
  #extend(coded?: Agent, changes?: Partial<AgentConfig>): Agent {
    const { id, agentId, log, turns } = this.#call
    const { model, passages, earlier } = this.briefing
    const base = (coded ?? new AgentBuilder(agentId, model).build()).config
    const remembered = earlier?.length ? [{ id: 'earlier calls', text: JSON.stringify(earlier) }] : []
    const instructions = (own?: string): string => this.#instructions(own)
    return new Agent({
      ...base,
      tools: this.#tools,
      // The tools of the MCP servers are among the others, and the call's session is its memory.
      mcpServers: [],
      memory: undefined,
      documents: [...base.documents, ...remembered],
      dynamicContext: [
        ...base.dynamicContext,
        ...(passages ? [{ index: passages, topK: PASSAGES_PER_TURN }] : []),
      ],
      opening: openingOf(log.summary.started, turns.greeting),
      setupOwner: id,
      instructionsWith: instructions,
      ...changes,
      get instructions() {
        return instructions()
      },
    })
  }

  /** For an agent in code. An app writes its own. */
  #callRules(): string[] {
    const { medium, language } = this.#call.log.summary.started
    const rules = medium === 'voice' ? [ON_THE_PHONE] : []
    if (language) rules.push(`The language of the call is ${language}.`)
    return rules
  }

  /** A fork's instructions stand for a no-code agent's in its definition, and for all of an outside app's identity. */
  #identityOf(own: string): string {
    const { link, log } = this.#call
    return link?.holder?.socket.isStudio ? identityBlock(own, log.summary.started) : own
  }

  /** What changes comes last, so that a provider can cache the rest. `own` is in place of the agent's own. */
  #instructions(own?: string): string {
    const { link } = this.#call
    const { knowledge } = this.briefing.settings
    const known = knowledge && `<knowledge>\n${knowledge}\n</knowledge>`
    const identity = own === undefined ? undefined : this.#identityOf(own)
    const blocks = link
      ? [identity ?? link.blocks.identity, known, link.blocks.tools, link.blocks.view]
      : [identity ?? this.#current?.config.instructions, ...this.#callRules(), known]
    return blocks.filter(Boolean).join('\n\n')
  }
}
