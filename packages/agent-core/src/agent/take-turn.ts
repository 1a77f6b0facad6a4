import {
  type AssistantMessage,
  type CompletionRequest,
  type DeltaEvent,
  deltasOf,
  repairHistory,
  responseOf,
  type TurnEnded,
  textOf,
  withRecalled,
  withRetrieved,
} from '@greenroom/studio-types'
import type { RunScope } from '../journal/run-scope.ts'
import { callModel } from '../model/call-model.ts'
import { modelInfo } from '../model/model.ts'
import type { ModelReply } from '../model/reply-builder.ts'
import { MODEL_CALL } from '../telemetry/run-tracer.ts'
import { traced } from '../telemetry/traced.ts'
import type { AgentRun } from './agent-run.ts'
import { applyGuardrails } from './guardrails.ts'
import { requestSetup } from './request-setup.ts'

const CUT_SHORT: Record<string, string> = {
  length: 'The model reached its token limit, so its answer is cut short.',
  'content-filter': "The provider's content filter stopped the answer.",
}

export function warnIfCutShort(scope: RunScope, finishReason = ''): void {
  const message = CUT_SHORT[finishReason]
  if (message) scope.record({ type: 'warning', warning: { kind: 'finish_reason', message } })
}

/** One model call, from its `turn_start` to its `turn_end`. */
export async function takeTurn(run: AgentRun, isFirstCall: boolean): Promise<void> {
  const { scope, config, input, signal } = run
  const model = input.model ?? config.model
  const turn = (scope.last('turn_start')?.turn ?? 0) + 1
  await run.hook('onTurnStart', { turn })

  const { hash, setup } = requestSetup(run.agent, isFirstCall)
  const recalled = scope.last('memory_load')
  const thread = withRecalled(run.thread(), recalled)
  const request: CompletionRequest = {
    model: model.modelId,
    chatHistory: repairHistory(config.opening ? [...config.opening, ...thread] : thread),
    ...withRetrieved(setup, scope.last('retrieval_end')),
  }
  await run.hook('onCompletionCall', { turn, request })
  scope.journal.host.keepSetup?.(hash, setup)
  scope.record({
    type: 'turn_start',
    turn,
    model: modelInfo(model),
    setup: hash,
    messageCount: scope.messageCount,
    sentCount: recalled && thread.length,
    toolCount: request.tools.length,
    documentCount: request.documents.length,
  })
  scope.tracer?.describe(scope, request)
  run.assertActive()

  // Text that a guardrail may yet block must not be streamed.
  const holdsBack = config.guardrails.some(({ mode, output }) => mode !== 'observe' && output?.length)
  const onDelta = holdsBack ? () => undefined : (delta: DeltaEvent) => scope.stream(delta)
  let reply: ModelReply
  try {
    const call = { turn, signal, onDelta, retries: input.retries ?? config.retries }
    reply = await traced(scope, MODEL_CALL, () => callModel(model, request, call))
  } catch (error) {
    await run.hook('onCompletionError', { turn, error })
    throw error
  }

  const { usage } = reply
  const guarded =
    config.guardrails.length && textOf(reply.message)
      ? await applyGuardrails(config.guardrails, 'output', reply.message, signal)
      : undefined
  const message: AssistantMessage =
    guarded?.refusal === undefined
      ? (guarded?.message ?? reply.message)
      : { role: 'assistant', content: [{ type: 'text', text: guarded.refusal }] }
  if (holdsBack) for (const delta of deltasOf(message, turn)) scope.stream(delta)
  const ended: TurnEnded = { type: 'turn_end', turn, ...reply, message, cost: input.price?.(model, usage) }
  scope.record(ended)
  for (const decision of guarded?.decisions ?? []) scope.record({ type: 'guardrail', turn, decision })
  warnIfCutShort(scope, reply.finishReason)

  const response = responseOf(ended)
  await run.hook('onCompletionResponse', { turn, response })
  await run.hook('onTurnEnd', { turn, response })
}
