import { type AssistantMessage, noUsage, textOf, toErrorInfo, toolCallsOf } from '@greenroom/studio-types'
import { untilAborted } from '../concurrency.ts'
import { MaxTurnsError, ValidationError } from '../errors.ts'
import { openCalls, settleRun } from '../journal/end-run.ts'
import { RunPaused, type RunScope } from '../journal/run-scope.ts'
import { hasDynamicSources, retrieveForRun } from '../knowledge/retrieve.ts'
import { RunMemory } from '../memory/run-memory.ts'
import { traced } from '../telemetry/traced.ts'
import type { Agent } from './agent.ts'
import { AgentRun, type AgentRunInput } from './agent-run.ts'
import { applyGuardrails } from './guardrails.ts'
import { runCalls } from './run-calls.ts'
import { takeTurn } from './take-turn.ts'

export interface AgentAnswer<Output> {
  output: string
  /** The output, parsed by the agent's output schema. Absent when a guardrail blocked the run. */
  object?: Output
}

/**
 * The one agent loop. Its state is the scope's journal, so the same call starts a run, continues it after
 * a pause or a crash, and gives the answer of one that has completed. Throws `RunPaused` to wait for a person.
 */
export async function runAgent<Output>(
  given: Agent<Output>,
  scope: RunScope,
  input: AgentRunInput,
): Promise<AgentAnswer<Output>> {
  if (scope.status === 'completed') return answerOf(given, scope)
  const { session, options } = scope.start ?? input.start ?? {}
  const agent = given.config.forRun
    ? await given.config.forRun({ runId: scope.id, sessionId: session?.id, options })
    : given
  const run = new AgentRun(agent, scope, input)
  const isNew = !scope.start
  if (isNew) await begin(run)
  else scope.resume()
  const memory = RunMemory.of(run)

  const work = async (): Promise<AgentAnswer<Output>> => {
    try {
      const prompt = scope.start?.message
      if (isNew && prompt) await run.hook('onRunStart', { prompt })
      if (!scope.start?.blocked) await (agent.config.loop ?? loop)(run, memory)
      const answer = await answerOf(agent, scope)
      await run.hook('onRunEnd', {
        output: answer.output,
        usage: scope.journal.view.record(scope.id)?.usage ?? noUsage,
      })
      run.throwObserverFailure()
      return answer
    } catch (error) {
      if (!(error instanceof RunPaused)) await run.hook('onRunError', { error })
      throw error
    }
  }
  const outputOf = ({ output }: AgentAnswer<Output>): string | undefined =>
    endsWithAnswer(scope) ? undefined : output
  const answer = settleRun(scope, input.signal, () => traced(scope, undefined, work), outputOf)
  return memory ? answer.catch((error) => memory.saveAfter(error)) : answer
}

/** Input guardrails come first, so that what they remove from a prompt is never stored. */
async function begin({ config, scope, input, signal }: AgentRun): Promise<void> {
  if (!input.start) throw new TypeError('A run that has not started needs a prompt.')
  const { message, decisions, refusal } = await applyGuardrails(
    // The prompt of inherited turns has been through them.
    input.inherited ? [] : config.guardrails,
    'input',
    input.start.message,
    signal,
  )
  signal.throwIfAborted()
  scope.messageCount = input.history?.length ?? 0
  scope.open({
    kind: 'agent',
    targetId: config.id,
    name: config.name,
    ...input.start,
    message,
    blocked: refusal === undefined ? undefined : true,
  })
  for (const decision of decisions) scope.record({ type: 'guardrail', decision })
  for (const warning of input.warnings ?? []) scope.record({ type: 'warning', warning })
  for (const fact of input.inherited ?? []) scope.record(fact)
}

async function loop(run: AgentRun, memory: RunMemory | undefined): Promise<void> {
  const { scope, agent } = run
  const maxTurns = run.options.maxTurns ?? run.config.maxTurns
  let modelCalls = scope.events.filter((event) => event.type === 'turn_end' && !event.message.partial).length
  if (memory) await memory.load()
  if (agent.mcp) await connectServers(run)
  for (; ; modelCalls++) {
    const reply = scope.last('turn_end')?.message
    const isAnswer = reply && !reply.partial && toolCallsOf(reply).length === 0
    if (reply && !reply.partial && !isAnswer) await runCalls(run, openCalls(scope))
    if (memory) await memory.save()
    if (isAnswer || (reply && callsFinalTool(agent, reply))) return
    if (modelCalls >= maxTurns) throw new MaxTurnsError(maxTurns)
    if (agent.mcp && reply) await connectServers(run)
    if (hasDynamicSources(run.config)) await retrieveForRun(run)
    await takeTurn(run, modelCalls === 0)
  }
}

/** A run that was blocked, or that ended with a tool's result, has no last message that could stand for its output. */
function endsWithAnswer(scope: RunScope): boolean {
  return scope.events.findLast(({ position }) => position !== undefined)?.type === 'turn_end'
}

function callsFinalTool({ tools }: Agent, reply: AssistantMessage): boolean {
  return !reply.partial && toolCallsOf(reply).some((call) => tools.get(call.function.name)?.final)
}

/** A run goes on without a server that is down, and says so once. */
async function connectServers({ agent, scope, signal }: AgentRun): Promise<void> {
  for (const warning of agent.mcp ? await untilAborted(agent.mcp.ready(), signal) : []) {
    const isSaid = scope.events.some(
      (event) => event.type === 'warning' && event.warning.message === warning.message,
    )
    if (!isSaid) scope.record({ type: 'warning', warning })
  }
}

async function answerOf<Output>(agent: Agent<Output>, scope: RunScope): Promise<AgentAnswer<Output>> {
  const decision = scope.last('guardrail')?.decision
  if (decision?.applied && decision.action !== 'rewrite') return { output: decision.message ?? '' }
  const reply = scope.last('turn_end')
  const output = reply ? textOf(reply.message) : ''
  const { outputSchema } = agent.config
  if (!outputSchema) return { output }
  try {
    return { output, object: await outputSchema.parse(JSON.parse(output)) }
  } catch (error) {
    throw new ValidationError(`The answer does not fit the output schema: ${toErrorInfo(error).message}`)
  }
}
