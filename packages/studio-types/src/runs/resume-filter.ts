import type { AgentRunStreamEvent } from './stream.ts'

interface Progress {
  /** Characters passed on so far. */
  seen: number
  /** Characters that the current attachment has offered. */
  offered: number
}

/**
 * Joins several attachments to one run into a stream with no repeat. An attachment starts after a
 * journal event, so it offers again the text of unfinished model calls and the events that lead up to
 * the next `seq`. The filter counts both and drops what it has already passed on.
 */
export class ResumeFilter {
  /** The last journal event passed on: the `after` of the next attachment. */
  seq: number
  readonly #texts = new Map<string, { text_delta: Progress; reasoning_delta: Progress }>()
  #leading: Progress = { seen: 0, offered: 0 }

  constructor(after = 0) {
    this.seq = after
  }

  /** Call before reading a new attachment. */
  rewind(): void {
    this.#leading.offered = 0
    for (const { text_delta, reasoning_delta } of this.#texts.values()) {
      text_delta.offered = 0
      reasoning_delta.offered = 0
    }
  }

  /** The event, the new part of it, or nothing. */
  pass(event: AgentRunStreamEvent): AgentRunStreamEvent | undefined {
    let runId = ''
    let inner = event
    while (inner.type === 'agent_tool_event' || inner.type === 'child_event') {
      runId = inner.runId
      inner = inner.event
    }
    if (inner.type === 'text_delta' || inner.type === 'reasoning_delta') {
      const fresh = advance(this.#progress(runId)[inner.type], inner.delta.length)
      if (fresh === inner.delta.length) return event
      return fresh ? withDelta(event, inner.delta.slice(-fresh)) : undefined
    }
    if (inner.type === 'tool_call_delta' || inner.type === 'heartbeat') return event
    if (!('seq' in event) || event.seq === undefined) return advance(this.#leading, 1) ? event : undefined
    if (inner.type === 'turn_end') this.#texts.delete(runId)
    this.seq = event.seq
    this.#leading = { seen: 0, offered: 0 }
    return event
  }

  #progress(runId: string): { text_delta: Progress; reasoning_delta: Progress } {
    let progress = this.#texts.get(runId)
    if (!progress) {
      progress = { text_delta: { seen: 0, offered: 0 }, reasoning_delta: { seen: 0, offered: 0 } }
      this.#texts.set(runId, progress)
    }
    return progress
  }
}

/** Gives how much of the next `length` units is new. */
function advance(progress: Progress, length: number): number {
  progress.offered += length
  const fresh = Math.max(0, progress.offered - progress.seen)
  progress.seen += fresh
  return fresh
}

function withDelta<Event extends AgentRunStreamEvent>(event: Event, delta: string): Event {
  if (event.type === 'agent_tool_event' || event.type === 'child_event')
    return { ...event, event: withDelta(event.event, delta) }
  return { ...event, delta }
}
