import type { ScriptedRequest, ScriptedTurn } from '@greenroom/agent-core/testing'

/** Plays an airport guide. What it says comes from what was retrieved, remembered or returned by a tool. */
export function guideScript({
  prompt,
  results,
  messages,
  toolNames,
}: ScriptedRequest): string | ScriptedTurn {
  if (/\b(remember|earlier|before)\b/i.test(prompt)) {
    const earlier = messages.filter(({ role }) => role === 'user').slice(0, -1)
    if (!earlier.length) return 'This is the first thing that you have asked me.'
    return `You asked me:\n\n${earlier.map(({ text }) => `- ${text}`).join('\n')}`
  }

  const documents = messages[0]?.text.matchAll(/<document name="([A-Z\d]{3})">\n(.*)/g) ?? []
  const found = Array.from(documents, ([, iata = '', text]) => ({ iata, text }))
  const [best] = found
  if (!best)
    return 'I am a **scripted** stand-in for a model. Name a US city or airport, as in *Which airports serve Chicago?*'

  const [result] = results
  if (result?.isError) return `I could not do that. ${result.text.replace('ToolCallError: ', '')}`
  if (/punctual|on time/i.test(prompt)) {
    if (!result) return { calls: [{ name: 'punctuality', args: { iata: best.iata } }] }
    const { late, departures } = JSON.parse(result.text)
    return `${best.text} Of its ${departures} departures in my records, **${late}** were late.`
  }
  if (/flight|delay/i.test(prompt) && toolNames.includes('find_flights')) {
    if (!result) return { calls: [{ name: 'find_flights', args: { origin: best.iata, limit: 1 } }] }
    const [worst] = JSON.parse(result.text).flights
    if (!worst) return `I have no flights from ${best.iata}.`
    return `The worst delay from ${best.iata} was **${worst.delayMinutes} minutes**, on flight ${worst.id} to ${worst.destination}.`
  }
  return `These airports match best:\n\n${found.map(({ text }) => `- ${text}`).join('\n')}`
}
