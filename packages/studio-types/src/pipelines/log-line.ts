import type { JournalEvent } from '../journal/events.ts'
import type { RunRecord } from '../runs/store.ts'
import type { StudioPipelineLogEntry } from './logs.ts'
import { pipelineLogOf } from './pipeline-log.ts'

/** A live run's event has no sequence until it is stored, which is before anyone reads its line. */
export class LogLine {
  /** An own property, so that it is serialised. A getter in an object literal would make each line far slower to create. */
  static readonly #log: PropertyDescriptor = {
    enumerable: true,
    get(this: LogLine) {
      return pipelineLogOf(this.#event, this.#run)
    },
  }

  readonly type = 'pipeline_log'
  declare readonly log: StudioPipelineLogEntry
  readonly #event: JournalEvent
  readonly #run: RunRecord

  constructor(event: JournalEvent, run: RunRecord) {
    this.#event = event
    this.#run = run
    Object.defineProperty(this, 'log', LogLine.#log)
  }
}
