import {
  addUsage,
  type Message,
  noUsage,
  type RunStarted,
  toErrorInfo,
  toolCallsOf,
  type Usage,
  userMessage,
} from '@greenroom/studio-types'
import type { Agent } from '../agent/agent.ts'
import { AgentRun, type AgentRunInput } from '../agent/agent-run.ts'
import { runCalls } from '../agent/run-calls.ts'
import { takeTurn } from '../agent/take-turn.ts'
import { AgentError } from '../errors.ts'
import { openCalls, settleRun } from '../journal/end-run.ts'
import type { RunScope } from '../journal/run-scope.ts'
import type { Tool } from '../tools/tool.ts'
import { cancellable, unstoredScope } from './nested-runs.ts'

export class ExtractionError extends AgentError {
  constructor(message: string, cause?: unknown) {
    super('ExtractionError', 'extraction_failed', message)
    this.cause = cause
  }
}

export interface Extraction<Data> {
  data: Data
  /** Of all attempts. */
  usage: Usage
  /** Of the attempt that succeeded. */
  messages: Message[]
}

export interface ExtractOptions {
  signal?: AbortSignal
}

/** Made by `ExtractorBuilder`. It turns text into data by making a model call the tool `submit`. */
export class Extractor<Data = unknown> {
  readonly agent: Agent
  readonly submit: Tool<Data>
  readonly retries: number

  constructor(agent: Agent, submit: Tool<Data>, retries: number) {
    this.agent = agent
    this.submit = submit
    this.retries = retries
  }

  extract(text: string, options?: ExtractOptions): Promise<Data> {
    return this.extractWithHistory(text, [], options)
  }

  extractWithUsage(text: string, options?: ExtractOptions): Promise<Extraction<Data>> {
    return runExtractor(this, text, { ...options, nextScope: unstoredScope })
  }

  async extractWithHistory(text: string, history: Message[], options?: ExtractOptions): Promise<Data> {
    return (await runExtractor(this, text, { ...options, history, nextScope: unstoredScope })).data
  }
}

interface ExtractorInput extends ExtractOptions, Pick<AgentRunInput, 'price'> {
  /** Each attempt is a run of its own. */
  nextScope(): RunScope
  start?: Pick<RunStarted, 'parent' | 'options'>
  history?: Message[]
}

/** A retry tells the model what was wrong. A model call that fails has had its own retries, and gets no more. */
export async function runExtractor<Data>(
  extractor: Extractor<Data>,
  text: string,
  { nextScope, start, price, history = [], signal = new AbortController().signal }: ExtractorInput,
): Promise<Extraction<Data>> {
  const { agent, submit, retries } = extractor
  let usage = noUsage
  let prompt = text
  for (let attempt = 0; ; attempt++) {
    const scope = nextScope()
    const run = new AgentRun(agent, scope, { signal, history, price })
    const spent = (): Usage => addUsage(usage, scope.last('turn_end')?.usage ?? noUsage)
    scope.messageCount = history.length
    scope.open({ kind: 'agent', targetId: agent.id, ...start, message: userMessage(prompt) })
    try {
      const data = await cancellable(
        scope,
        signal,
        settleRun(scope, signal, () => askOnce(run, submit)),
      )
      return { data, usage: spent(), messages: run.thread().slice(history.length) }
    } catch (error) {
      if (signal.aborted) throw error
      if (!(error instanceof ExtractionError)) throw new ExtractionError(toErrorInfo(error).message, error)
      if (attempt >= retries) throw error
      usage = spent()
      prompt = `${text}\n\nAn earlier answer was refused. ${error.message}`
    }
  }
}

/** One turn of the agent loop. The submitted data is the answer, so the model is not called again. */
async function askOnce<Data>(run: AgentRun, submit: Tool<Data>): Promise<Data> {
  const { scope } = run
  await takeTurn(run, true)
  await runCalls(run, openCalls(scope))
  const reply = scope.last('turn_end')
  const call = reply && toolCallsOf(reply.message).find((each) => each.function.name === submit.name)
  if (!call) throw new ExtractionError(`The model did not call ${submit.name}.`)
  const result = scope.events.find((event) => event.type === 'tool_end' && event.callId === call.id)
  if (result?.type === 'tool_end' && result.error)
    throw new ExtractionError(`The data does not fit the schema: ${result.error.message}`)
  return submit.parse(structuredClone(call.function.arguments))
}
