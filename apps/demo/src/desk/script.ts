import type { ScriptedRequest, ScriptedTurn } from '@greenroom/agent-core/testing'

type Reply = string | ScriptedTurn

const HELP =
  'I am a scripted stand-in for a model. Give this agent something to collect, or set an API key to hear its instructions at work.'

/** Plays any no-code agent: it asks for each missing field in turn, and takes the next words as the answer. */
export function deskScript({ prompt, results, messages, toolNames }: ScriptedRequest): Reply {
  const system = messages[0]?.text ?? ''
  const missing = /<missing>[\s\S]*?^- (\w+) \((.*)required\)(?:: (.*))?/m.exec(system)
  const [, field = '', kind = '', description = field] = missing ?? []
  const question = `Please tell me ${description}.`
  const wasAsked = messages.findLast(({ role }) => role === 'assistant')?.text.endsWith(question)
  const flightId = /GR\d+/i.exec(prompt)?.[0].toUpperCase()

  if (!results.length) {
    const calls: NonNullable<ScriptedTurn['calls']> = []
    if (flightId && toolNames.includes('find_flight')) calls.push({ name: 'find_flight', args: { flightId } })
    if (missing && wasAsked)
      calls.push({ name: 'collect', args: { [field]: flightId ?? answerIn(prompt, kind) } })
    if (calls.length) return { calls }
  }
  const found = results.find(({ toolName }) => toolName === 'find_flight')
  const note = found ? `${describe(found)} ` : ''
  if (missing) return note + question
  if (!system.includes('<closing>')) return note || HELP
  const calls = toolNames.includes('end_call') ? [{ name: 'end_call' }] : []
  return { text: `${note}Thank you, I have all I need. Goodbye.`, calls }
}

function answerIn(words: string, kind: string): string | number | boolean {
  if (/^(number|integer)/.test(kind)) return Number(/-?\d+(\.\d+)?/.exec(words)?.[0] ?? 0)
  return kind.startsWith('boolean') ? /\b(yes|true)\b/i.test(words) : words
}

function describe({ text, isError }: ScriptedRequest['results'][number]): string {
  if (isError) return 'I cannot find that flight.'
  const { origin, destination } = JSON.parse(text)
  return `That is the flight from ${origin} to ${destination}.`
}

/** Plays a persona: it opens with its goal, and answers each question with its next line of facts. */
export function personaScript({ messages }: ScriptedRequest): Reply {
  const part = (tag: string): string[] =>
    new RegExp(`<${tag}>\\n([^]*?)\\n</`).exec(messages[0]?.text ?? '')?.[1]?.split('\n') ?? []
  const turn = messages.filter(({ role }) => role === 'assistant').length
  return [part('goal').join(' '), ...part('facts')][turn] ?? { calls: [{ name: 'hang_up' }] }
}

/** Plays a judge. It cannot read a question, so it says yes when the agent ended the call, and otherwise declines. */
export function judgeScript({ prompt, messages }: ScriptedRequest): Reply {
  const isVerdict = messages[0]?.text.includes('"enum":["yes"')
  const { ended } = JSON.parse(prompt)
  return JSON.stringify({
    reason: `A scripted stand-in for a judge, which sees only how the call ended: ${ended}.`,
    answer: isVerdict ? (ended === 'agent_hung_up' ? 'yes' : 'no') : 'not applicable',
  })
}
