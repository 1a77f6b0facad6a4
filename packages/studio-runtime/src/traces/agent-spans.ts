import {
  type CompletionRequest,
  internalCallId,
  type JournalEventOf,
  type MemoryLoaded,
  type Retrieved,
  repairHistory,
  responseOf,
  resultValue,
  textOf,
  toolCallsOf,
  withRecalled,
  withRetrieved,
} from '@greenroom/studio-types'
import type { Span, SpanRule, SpanTree } from './span-tree.ts'

const CUT_OFF = { name: 'ModelStreamError', code: 'cut_off', message: 'The model call was cut off.' }

/** What a run's requests hold beside their setup and thread, and what its model calls have cost. */
interface RunFacts {
  start?: JournalEventOf<'run_start'>
  retrieved?: Retrieved
  recalled?: MemoryLoaded
  cost: number | undefined
}

/** Retrieval, model calls, tool calls and guardrails. */
export function agentSpans(): SpanRule {
  /** By run and internal call id, what the model wrote for a call. */
  const calls = new Map<string, unknown>()
  const runs = new Map<string, RunFacts>()

  function openTool(event: JournalEventOf<'tool_start' | 'tool_end'>, tree: SpanTree): Span {
    const { runId, turn, callId, toolName: name } = event
    const key = internalCallId(turn, callId)
    // A direct run has no model, and its input is the arguments.
    const written = calls.get(`${runId} ${key}`) ?? runs.get(runId)?.start?.input
    const edited = event.type === 'tool_start' ? event.args : undefined
    const metadata = {
      toolCallId: callId,
      internalCallId: key,
      skipped: event.type === 'tool_end' && !event.reused && !event.edited,
      reused: event.type === 'tool_end' ? event.reused : undefined,
      resultEdited: event.type === 'tool_end' ? event.edited : undefined,
      edited: edited === undefined ? undefined : true,
    }
    return tree.open(event, key, { kind: 'tool', name, turn, metadata, input: () => edited ?? written })
  }

  return (event, tree) => {
    const { runId, at } = event
    const run = runs.get(runId) ?? { cost: 0 }
    switch (event.type) {
      case 'run_start':
        runs.set(runId, { start: event, cost: 0 })
        return
      case 'memory_load':
        run.recalled = event
        return
      case 'retrieval_start': {
        const prompt = run.start?.message
        tree.open(event, 'retrieval', {
          kind: 'retrieval',
          name: 'retrieval',
          turn: 1,
          input: () => prompt && textOf(prompt),
        })
        return
      }
      case 'retrieval_end': {
        const { documents, tools } = event
        run.retrieved = event
        tree.close(tree.find(runId, 'retrieval'), at, undefined, {
          metadata: { documentCount: documents.length, toolCount: tools.length },
          output: { documents, tools: tools.map(({ name, score }) => ({ name, score })) },
        })
        return
      }
      case 'turn_start': {
        const { turn, model, messageCount, sentCount = messageCount, toolCount, documentCount } = event
        const metadata = {
          provider: model.provider,
          model: model.modelId,
          modelId: model.modelId,
          toolCount,
          documentCount,
          historyCount: sentCount - 1,
          reused: event.inherited,
        }
        tree.close(openGeneration(tree, runId, turn - 1), at, CUT_OFF)
        tree.open(event, `turn ${turn}`, {
          kind: 'generation',
          name: generationName(turn),
          turn,
          metadata,
          input: () => requestOf(event, run, tree),
        })
        return
      }
      case 'turn_end': {
        const { turn, message, usage, cost, firstDeltaMs, attempts, finishReason, rawArguments } = event
        for (const { id, function: call } of toolCallsOf(message)) {
          const raw = rawArguments && Object.hasOwn(rawArguments, id) ? rawArguments[id] : undefined
          calls.set(`${runId} ${internalCallId(turn, id)}`, raw ?? call.arguments)
        }
        addCost(run, event, tree)
        const span = tree.find(runId, `turn ${turn}`)
        const metadata = { ...span?.metadata, usage, firstDeltaMs, attempts, finishReason }
        tree.close(span, at, message.partial ? CUT_OFF : undefined, {
          usage,
          cost: message.partial ? undefined : cost,
          metadata,
          output: responseOf(event),
        })
        return
      }
      case 'turn_report': {
        const { turn, model, usage, cost, finishReason, startedAt } = event
        addCost(run, event, tree)
        const span = tree.find(runId, `turn ${turn}`)
        const metadata = { ...span?.metadata, ...model, model: model.modelId, usage, finishReason }
        const output = Object.assign(span?.output ?? {}, { usage, finishReason })
        Object.assign(span ?? {}, { startedAt, usage, cost, metadata, output })
        return
      }
      case 'tool_start':
        openTool(event, tree)
        return
      case 'tool_end': {
        const span = tree.find(runId, internalCallId(event.turn, event.callId)) ?? openTool(event, tree)
        tree.close(span, at, event.error, {
          output: resultValue(event.message.content.flatMap(({ content }) => content)),
        })
        return
      }
      case 'guardrail': {
        const { decision, turn = 0 } = event
        const name = `guardrail: ${decision.guardrailId}`
        const span = tree.open(event, name, {
          kind: 'guardrail',
          name,
          turn,
          startedAt: at - decision.latencyMs,
        })
        tree.close(span, at, undefined, {
          output: decision,
          metadata: { action: decision.action, applied: decision.applied },
        })
      }
    }
  }
}

function addCost(
  run: RunFacts,
  { runId, cost }: JournalEventOf<'turn_end' | 'turn_report'>,
  tree: SpanTree,
): void {
  run.cost = run.cost === undefined || cost === undefined ? undefined : run.cost + cost
  Object.assign(tree.find(runId, 'run') ?? {}, { cost: run.cost || undefined })
}

/** A model call that a crash left with no end. */
function openGeneration(tree: SpanTree, runId: string, turn: number): Span | undefined {
  const span = tree.find(runId, `turn ${turn}`)
  return span?.status === 'running' ? span : undefined
}

/** The request as the model got it, put together from the stored setup and thread. */
async function requestOf(
  event: JournalEventOf<'turn_start'>,
  { retrieved, recalled }: RunFacts,
  tree: SpanTree,
): Promise<CompletionRequest> {
  const [setup = { tools: [], documents: [] }, thread] = await Promise.all([
    tree.setup(event.setup),
    tree.thread(event.runId),
  ])
  return {
    model: event.model.modelId,
    ...withRetrieved(setup, retrieved),
    chatHistory: repairHistory(withRecalled(thread.slice(0, event.messageCount), recalled)),
  }
}

export function generationName(turn: number): string {
  return `model.turn.${turn}`
}
