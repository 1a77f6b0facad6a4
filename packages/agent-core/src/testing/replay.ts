import {
  finishedCalls,
  type JournalEventOf,
  type RunFile,
  type ToolDefinition,
  textOf,
  toolCallsOf,
} from '@greenroom/studio-types'
import { Agent } from '../agent/agent.ts'
import type { AgentHook } from '../agent/hooks.ts'
import { type AgentAnswer, runAgent } from '../agent/run-agent.ts'
import { reusableResult } from '../forks/recorded-result.ts'
import { checkRunFile, readRunFile } from '../forks/run-file.ts'
import { Journal, newId } from '../journal/journal.ts'
import type { Tool } from '../tools/tool.ts'
import { ToolSet } from '../tools/tool-set.ts'
import { Recording } from './recording.ts'
import { ReplayError, type RequestField, requestChange } from './request-diff.ts'
import { type ScriptedTurn, scriptedModel } from './scripted-model.ts'

export interface ReplayOptions {
  /** Fields of the requests that may differ, such as `model`. */
  ignore?: RequestField[]
}

/** The agent went as far as a recording that was cut short. */
class EndOfRecording extends Error {}

/**
 * Runs the agent on an exported run: the model's replies, the tools' results and what was retrieved all come
 * from the file. Rejects with a `ReplayError` at the first request that is not the recorded one.
 */
export async function replay<Output>(
  file: string | URL | object,
  agent: Agent<Output>,
  options: ReplayOptions = {},
): Promise<AgentAnswer<Output>> {
  const given: unknown = typeof file === 'string' || file instanceof URL ? await readRunFile(file) : file
  checkRunFile(given)
  if (!given.events.some(({ type }) => type === 'turn_start'))
    throw new TypeError('The run made no model call, so there is nothing to replay.')
  return replayRun(given, agent, options)
}

async function replayRun<Output>(
  file: RunFile,
  given: Agent<Output>,
  options: ReplayOptions,
): Promise<AgentAnswer<Output>> {
  const recording = new Recording(file)
  const { start, turns } = recording
  const { userId, metadata, maxTurns, model } = start.options ?? {}
  const agent = (await given.config.forRun?.({ runId: start.runId, options: start.options })) ?? given
  if (agent.config.loop)
    throw new TypeError(
      `The agent ${JSON.stringify(agent.id)} calls its model in a loop of its own, so it cannot be replayed.`,
    )
  const ignored = [...(options.ignore ?? []), ...(model === undefined ? [] : ['model'])]
  const journal = new Journal(newId(), { record() {}, stream() {} })

  let made = 0
  const compare: AgentHook = {
    onRunStart() {
      if (recording.retrieved) journal.root.record({ ...recording.retrieved })
    },
    onCompletionCall({ request }) {
      const turn = turns[made++]
      const place = `Model call ${made} of ${JSON.stringify(agent.id)}`
      if (!turn && recording.isWhole)
        throw new ReplayError(`${place} was not recorded.`, { calls: turns.length }, { calls: made })
      // An inherited turn was asked for under the instructions of another run.
      const change =
        turn &&
        !turn.start.inherited &&
        requestChange(place, recording.requestOf(turn.start), request, ignored)
      if (change) throw change
      if (!turn?.end) throw new EndOfRecording()
    },
    // Left to the loop, a call with no result would wait for a person, or run a sub-agent on its real model.
    onToolCall({ callId }) {
      if (!reusableResult(journal.root, callId)) throw new EndOfRecording()
    },
  }
  const recorded = finishedCalls(recording.own).map(({ call }) => call)
  const answer = await runAgent(offline(agent, recording), journal.root, {
    signal: new AbortController().signal,
    history: recording.history,
    hooks: [compare],
    model: scriptedModel(() => replyOf(turns[made - 1]?.end), { modelId: agent.config.model.modelId }),
    start: {
      message: recording.prompt,
      options: { userId, metadata, maxTurns, fork: { tools: 'recorded', reusesBefore: 1, recorded } },
    },
  }).catch((error) => {
    const endsAlike = error instanceof EndOfRecording || error?.message === recording.error?.message
    if (!endsAlike || made < turns.length) throw error
    return { output: '' }
  })
  if (made < turns.length)
    throw new ReplayError(
      `${JSON.stringify(agent.id)} stopped early.`,
      { calls: turns.length },
      { calls: made },
    )

  for (const { toolName, events } of recording.children()) {
    const child = agent.findTool(toolName)?.agent
    if (child) await replayRun({ ...file, history: [], events }, child, options)
  }
  return answer
}

/** The agent without the parts that reach out. What they did to the recorded run is in its messages. */
function offline<Output>({ config, tools: own }: Agent<Output>, recording: Recording): Agent<Output> {
  const tools = new ToolSet([...own].filter((tool) => !tool.mcpServer))
  if (config.mcpServers.length)
    tools.add(
      recording
        .tools()
        .filter(({ name }) => !tools.get(name))
        .map(standIn),
    )
  const outside = {
    memory: undefined,
    opening: undefined,
    forRun: undefined,
    mcpServers: [],
    guardrails: [],
    observers: [],
  }
  return new Agent({ ...config, ...outside, tools })
}

function standIn(definition: ToolDefinition): Tool {
  return { ...definition, parse: async (args) => args, execute: () => undefined }
}

function replyOf(end: JournalEventOf<'turn_end'> | undefined): ScriptedTurn {
  if (!end) return {}
  const calls = toolCallsOf(end.message).map(({ id, function: call }) => ({
    id,
    name: call.name,
    args: end.rawArguments?.[id] ?? JSON.stringify(call.arguments),
  }))
  return {
    text: [textOf(end.message)],
    calls,
    usage: { input: end.usage.inputTokens, output: end.usage.outputTokens },
  }
}
