import { randomUUIDv7 } from 'node:crypto'
import {
  type AgentRunStreamEvent,
  type Draft,
  type JournalEvent,
  type Pause,
  type RequestSetup,
  type RunFact,
  RunView,
} from '@greenroom/studio-types'
import type { Tool } from '../tools/tool.ts'
import { RunScope } from './run-scope.ts'

/** Ordered by time, which keeps database indexes compact. */
export function newId(): string {
  return randomUUIDv7()
}

/** Where a run reports. Studio stores what it hears; a direct call only passes it on. */
export interface RunHost {
  /** `shown` is the event as a stream shows it. */
  record(event: JournalEvent, shown: AgentRunStreamEvent[]): void
  /** A delta, which is not journalled. */
  stream(event: AgentRunStreamEvent): void
  /** Resolves once all that was recorded is durable. */
  commit?(): Promise<void>
  keepSetup?(hash: string, setup: RequestSetup): void
  /** Settles a pause on the spot. Without this, the run stops until someone resumes it. */
  resolve?(pause: Pause): Promise<Pause>
  /** Lets an eval put a mock in place of a tool. */
  replaceTool?(tool: Tool): Tool
}

/** The events of one run and of the runs nested in it, under one sequence. */
export class Journal {
  readonly host: RunHost
  readonly view: RunView
  readonly root: RunScope
  readonly #scopes = new Map<string, RunScope>()
  /** Never goes back, though the run may move to a host whose clock is behind. */
  #at = 0
  seq = 0

  constructor(runId: string, host: RunHost) {
    this.host = host
    this.view = new RunView(runId)
    this.root = this.scope(runId)
  }

  /** Takes up what an earlier owner stored. The host hears none of it. */
  restore(events: JournalEvent[], drafts: Draft[]): void {
    for (const event of events) {
      const scope = this.scope(event.runId)
      if (event.type === 'run_start' && scope !== this.root && event.parent) {
        this.scope(event.parent.id).children.set(event.parent.key ?? '', scope)
      }
      scope.remember(event)
      this.view.apply(event)
      this.seq = event.seq
      this.#at = event.at
    }
    for (const draft of drafts) this.scope(draft.runId).restoreDraft(draft)
  }

  scope(runId: string): RunScope {
    return this.#scopes.getOrInsertComputed(runId, () => new RunScope(runId, this))
  }

  drafts(): Draft[] {
    return [...this.#scopes.values()].flatMap((scope) => scope.draft() ?? [])
  }

  append(scope: RunScope, fact: RunFact, position?: number): JournalEvent {
    this.#at = Math.max(this.#at, Date.now())
    const event: JournalEvent = Object.assign(fact, {
      seq: ++this.seq,
      at: this.#at,
      runId: scope.id,
      position,
    })
    scope.remember(event)
    this.host.record(event, this.view.apply(event))
    return event
  }
}
