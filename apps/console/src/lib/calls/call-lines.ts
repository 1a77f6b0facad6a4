import type { Entry, EntryData, JsonValue } from '@greenroom/studio-types'

export type CallLine =
  | { kind: 'user' | 'announce' | 'error'; text: string }
  | { kind: 'agent'; id: string; text: string; interrupted?: boolean; run?: string }
  | { kind: 'tool'; id: string; name: string; arguments: JsonValue; result?: EntryData['tool.result'] }

/** Adds an entry of a call, live or stored, to the lines that show it. */
export function addEntry(lines: CallLine[], { type, data }: Entry): void {
  const find = (kind: CallLine['kind'], id: string) =>
    lines.findLast((line) => line.kind === kind && 'id' in line && line.id === id)

  if (type === 'turn.user') lines.push({ kind: 'user', text: data.text })
  else if (type === 'agent.announce') lines.push({ kind: 'announce', text: data.text })
  else if (type === 'error') lines.push({ kind: 'error', text: data.message })
  else if (type === 'agent.delta' || type === 'turn.agent') {
    const { speech_id: id, ...speech } = data
    const line = find('agent', id)
    if (line?.kind !== 'agent') lines.push({ kind: 'agent', id, ...speech })
    else if (type === 'agent.delta') line.text += data.text
    else Object.assign(line, speech)
  } else if (type === 'tool.call') {
    // A handover sends an unanswered call again.
    const earlier = find('tool', data.call_id)
    if (earlier?.kind === 'tool' && !earlier.result) return
    lines.push({ kind: 'tool', id: data.call_id, name: data.name, arguments: data.arguments })
  } else if (type === 'tool.result') {
    const line = find('tool', data.call_id)
    if (line?.kind === 'tool') line.result = data
  }
}

export function linesOf(entries: Entry[]): CallLine[] {
  const lines: CallLine[] = []
  for (const entry of entries) addEntry(lines, entry)
  return lines
}
