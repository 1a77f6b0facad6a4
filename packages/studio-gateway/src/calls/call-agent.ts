import {
  Agent,
  AgentBuilder,
  type AgentConfig,
  type CompletionModel,
  type SearchIndex,
  type Tool,
  ToolSet,
} from '@greenroom/agent-core'
import { type AgentSettings, type AppTool, isRecord, type JsonObject } from '@greenroom/studio-types'
import type { Call } from './call.ts'
import { currentDate, endCall, openingOf, recall, search } from './platform-tools.ts'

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
  briefing: Briefing
  readonly #call: Call
  readonly #coded: Agent | undefined
  /** Shared by the turns, so that an app can change it in the middle of one. */
  readonly #tools = new ToolSet()

  constructor(call: Call, briefing: Briefing, coded: Agent | undefined) {
    this.#call = call
    this.briefing = briefing
    this.#coded = coded
  }

  /** The id under which Studio knows the agent. One in code has a single id for both envs. */
  get registeredId(): string {
    return this.#coded ? this.#call.ref.name : this.#call.agentId
  }

  get hasGuardrails(): boolean {
    return Boolean(this.#coded?.config.guardrails.length)
  }

  refreshTools(): void {
    const { link, log } = this.#call
    const { passages, earlier } = this.briefing
    const own = link
      ? link.tools.map((spec) => ({
          ...toTool(spec, (args, { signal }) => link.callTool(spec, args, signal)),
          local: link.holder?.socket.isStudio && spec.name === 'collect',
        }))
      : (this.#coded?.tools ?? [])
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

  async forTurn(changes: Partial<AgentConfig> = {}): Promise<Agent> {
    const { id, agentId, log, link, turns } = this.#call
    const { model, passages, earlier } = this.briefing
    await link?.ready()
    if (this.#coded) {
      await this.#coded.mcp?.ready()
      this.refreshTools()
    }
    const base = (this.#coded ?? new AgentBuilder(agentId, model).build()).config
    const remembered = earlier?.length ? [{ id: 'earlier calls', text: JSON.stringify(earlier) }] : []
    const instructions = (): string => this.#instructions()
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
      ...changes,
      get instructions() {
        return instructions()
      },
    })
  }

  /** The model cannot hang up in the turn that opens the call. */
  forGreeting(): Promise<Agent> {
    return this.forTurn({ tools: new ToolSet([...this.#tools].filter((tool) => !tool.final)) })
  }

  /** What changes comes last, so that a provider can cache the rest. */
  #instructions(): string {
    const { link, log } = this.#call
    const { knowledge } = this.briefing.settings
    const { medium, language } = log.summary.started
    const known = knowledge && `<knowledge>\n${knowledge}\n</knowledge>`
    const blocks = link
      ? [link.blocks.identity, known, link.blocks.tools, link.blocks.view]
      : [
          this.#coded?.config.instructions,
          medium === 'voice' && ON_THE_PHONE,
          language && `The language of the call is ${language}.`,
          known,
        ]
    return blocks.filter(Boolean).join('\n\n')
  }
}
