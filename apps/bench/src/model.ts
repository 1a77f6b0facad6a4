import { setTimeout as sleep } from 'node:timers/promises'
import type {
  LanguageModelV3,
  LanguageModelV3Prompt as Prompt,
  LanguageModelV3StreamPart as StreamPart,
} from '@ai-sdk/provider'
import { ADD_TOOL, clock, type Script, wordAt } from './script.ts'

/** The model of every system. It has no latency, yields one part a pull, and fails on a wrong prompt. */
export const model: LanguageModelV3 = {
  specificationVersion: 'v3',
  provider: 'bench',
  modelId: 'scripted',
  supportedUrls: {},
  doGenerate: () => Promise.reject(new Error('The benchmark only streams.')),
  async doStream({ prompt }) {
    const script = readScript(prompt)
    if (script.tool && !hasSum(prompt)) return { stream: toStream(callTool()) }
    return { stream: script.intervalMs ? pace(script, script.intervalMs) : toStream(answer(script)) }
  },
}

function readScript(prompt: Prompt): Script {
  const asked = prompt.findLastIndex(({ role }) => role === 'user')
  const part = prompt[asked]?.content[0]
  if (typeof part !== 'object' || part.type !== 'text') throw new Error('The prompt holds no script.')
  const script: Script = JSON.parse(part.text)
  const earlier = asked - prompt.findIndex(({ role }) => role !== 'system')
  if (earlier !== (script.history ?? 0)) throw new Error(`The model was sent ${earlier} earlier messages.`)
  return script
}

function hasSum(prompt: Prompt): boolean {
  const last = prompt.at(-1)
  if (last?.role !== 'tool') return false
  const result = JSON.stringify(last.content)
  if (!result.includes(String(ADD_TOOL.sum))) throw new Error(`The tool gave ${result}.`)
  return true
}

function* callTool(): Generator<StreamPart> {
  yield { type: 'tool-call', toolCallId: 'call_1', toolName: 'add', input: JSON.stringify(ADD_TOOL.args) }
  yield finish('tool-calls', 10)
}

function* answer({ deltas, seed }: Script): Generator<StreamPart> {
  yield { type: 'text-start', id: 'text' }
  for (let index = 0; index < deltas; index++)
    yield { type: 'text-delta', id: 'text', delta: wordAt(seed, index) }
  yield { type: 'text-end', id: 'text' }
  yield finish('stop', deltas)
}

function finish(unified: 'stop' | 'tool-calls', tokens: number): StreamPart {
  return {
    type: 'finish',
    finishReason: { unified, raw: undefined },
    usage: {
      inputTokens: { total: 20, noCache: 20, cacheRead: 0, cacheWrite: 0 },
      outputTokens: { total: tokens, text: tokens, reasoning: 0 },
    },
  }
}

function toStream(parts: Iterator<StreamPart>): ReadableStream<StreamPart> {
  return new ReadableStream(
    {
      pull(controller) {
        const part = parts.next()
        if (part.done) controller.close()
        else controller.enqueue(part.value)
      },
    },
    { highWaterMark: 0 },
  )
}

/** A delta carries the time when it was due, not when it was pulled, so a server cannot hide that it is behind. */
function pace(script: Script, intervalMs: number): ReadableStream<StreamPart> {
  const parts = answer(script)
  let due = clock()
  return new ReadableStream(
    {
      async pull(controller) {
        const { done, value: part } = parts.next()
        if (done) return controller.close()
        if (part.type !== 'text-delta') return controller.enqueue(part)
        due += intervalMs
        if (due > clock()) await sleep(Math.ceil(due - clock()))
        controller.enqueue({ ...part, delta: `${due.toFixed(2)} ` })
      },
    },
    { highWaterMark: 0 },
  )
}
