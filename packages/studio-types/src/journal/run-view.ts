import type { DeltaEvent } from '../agents/events.ts'
import { AgentProjection } from '../agents/projection.ts'
import { evalProjection } from '../evals/journal.ts'
import { isQuestion } from '../pauses/resolve.ts'
import { pipelineProjection } from '../pipelines/journal.ts'
import type { RunKind } from '../runs/run.ts'
import type { RunRecord } from '../runs/store.ts'
import type { AgentRunStreamEvent } from '../runs/stream.ts'
import { SessionLog } from '../sessions/session-log.ts'
import { stepProjection } from '../steps/projection.ts'
import type { Draft, JournalEvent, JournalEventOf } from './events.ts'
import { advanceRun, openRun, traceIdOf } from './run-record.ts'

/** Turns the journal events of one run of some kind into its stream events. */
export interface Projection {
  /** `common` is what every kind of run shows for the event. `replay` asks for text as deltas too. */
  project(event: JournalEvent, common: AgentRunStreamEvent[], replay: boolean): AgentRunStreamEvent[]
  /** Replaces the `child_event` envelope. */
  wrap?(child: RunRecord, key: string, event: AgentRunStreamEvent): AgentRunStreamEvent
}

const projections: Partial<Record<RunKind, (run: RunRecord) => Projection>> = {
  agent: (run) => new AgentProjection(run),
  eval: evalProjection,
  pipeline: pipelineProjection,
  steps: () => stepProjection,
}

interface Node {
  run: RunRecord
  key: string
  parent?: Node
  projection?: Projection
}

/**
 * Reads a journal from its first event and keeps the summary rows, the stream and the session log of one
 * run and the runs nested in it. Live runs and replays both go through it, so they cannot differ.
 */
export class RunView {
  readonly #runId: string
  readonly #nodes = new Map<string, Node>()
  #log: SessionLog | undefined

  constructor(runId: string) {
    this.#runId = runId
  }

  /** The sequence that the session's next log will have. */
  get logCount(): number {
    return this.#log?.next ?? 0
  }

  record(runId: string): RunRecord | undefined {
    return this.#nodes.get(runId)?.run
  }

  /** Gives nothing for an event outside the run. */
  apply(event: JournalEvent, replay = false): AgentRunStreamEvent[] {
    if (event.type === 'run_start') this.#open(event)
    const node = this.#nodes.get(event.runId)
    if (!node) return []
    for (let above: Node | undefined = node; above; above = above.parent) advanceRun(above.run, event)

    const common = commonEvents(event, node.run)
    let events = node.projection?.project(event, common, replay) ?? common
    // Whoever follows the outer run must see what waits for them, however deep it is.
    const isPause = event.type === 'pause_start' || event.type === 'pause_end'
    if (node.parent && !isPause) events = events.map((inner) => this.wrap(event.runId, inner) ?? inner)
    const last = events.at(-1)
    if (last) Object.assign(last, { seq: event.seq })
    return this.#log ? this.#log.entriesFor(event, node.run).concat(events) : events
  }

  /** Puts an event of a nested run into the envelopes of its parents. */
  wrap(runId: string, event: AgentRunStreamEvent): AgentRunStreamEvent | undefined {
    if (runId === this.#runId) return event
    const { run, key, parent } = this.#nodes.get(runId) ?? {}
    if (!run || key === undefined || !parent) return undefined
    const wrapped = parent.projection?.wrap?.(run, key, event) ?? { type: 'child_event', runId, key, event }
    return this.wrap(parent.run.id, wrapped)
  }

  /** Unfinished text, as one delta of each kind. */
  draftEvents(drafts: Draft[]): AgentRunStreamEvent[] {
    return drafts.flatMap(({ runId, turn, reasoning, text }) => {
      const deltas: DeltaEvent[] = []
      if (reasoning) deltas.push({ type: 'reasoning_delta', turn, delta: reasoning })
      if (text) deltas.push({ type: 'text_delta', turn, delta: text })
      return deltas.flatMap((delta) => this.wrap(runId, delta) ?? [])
    })
  }

  #open(start: JournalEventOf<'run_start'>): void {
    const parent = start.parent && this.#nodes.get(start.parent.id)
    if (!parent && start.runId !== this.#runId) return
    const run = openRun(start, parent?.run)
    this.#nodes.set(run.id, {
      run,
      parent,
      key: start.parent?.key ?? '',
      projection: projections[run.kind]?.(run),
    })
    if (start.session) this.#log = new SessionLog(start.session.id, run.id, start.session.logStart)
  }
}

function commonEvents(event: JournalEvent, run: RunRecord): AgentRunStreamEvent[] {
  const { id: runId, usage } = run
  switch (event.type) {
    case 'run_start': {
      const { kind, targetId, message, input } = event
      const startedAt = new Date(event.at).toISOString()
      return [
        {
          type: 'run_start',
          runId,
          kind,
          targetId,
          traceId: traceIdOf(run),
          sessionId: run.sessionId,
          startedAt,
          message,
          input,
        },
      ]
    }
    case 'warning':
      return [{ type: 'warning', warning: event.warning }]
    case 'pause_start':
    case 'pause_end': {
      const { pause } = event
      const phase = event.type === 'pause_start' ? 'request' : 'result'
      if (isQuestion(pause)) return [{ type: `tool_question_${phase}`, question: pause }]
      return [{ type: `tool_approval_${phase}`, approval: pause }]
    }
    case 'run_pause':
      return [{ type: 'run_status', runId, status: 'paused', usage }]
    case 'run_resume':
      return [{ type: 'run_status', runId, status: 'running', usage }]
    case 'run_end': {
      const { status, output, error = { name: 'Error', message: 'The run failed.' } } = event
      return [
        status === 'failed'
          ? { type: 'error', runId, error, usage }
          : { type: 'run_status', runId, status, output, reason: event.error?.message, usage },
      ]
    }
    default:
      return []
  }
}
