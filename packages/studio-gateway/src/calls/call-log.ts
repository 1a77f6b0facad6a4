import {
  type CallRecord,
  type CallStore,
  type CallSummary,
  clip,
  type Entry,
  type EntryData,
  type TranscriptLine,
} from '@greenroom/studio-types'
import { refusalId } from './turn-log.ts'

const TITLE_LENGTH = 160

export function makeEntry<Type extends keyof EntryData>(
  { seq, call, agent, ephemeral }: Pick<Entry, 'agent' | 'call' | 'seq' | 'ephemeral'>,
  type: Type,
  data: EntryData[Type],
): Entry {
  // The compiler does not pair a generic type with its data.
  return { seq, call, agent, ephemeral, ts: Date.now() / 1000, type, data } as Entry
}

export interface CallLogOptions {
  /** Absent for a call that is not kept. */
  store: CallStore | undefined
  /** How long after its last write the call counts as abandoned. */
  lifeMs: number
  /** A write failed, so the call is no longer this gateway's. */
  onFailure(error: unknown): void
}

/** The entries of one call, and the summary that they add up to. Entries of one tick share a write. */
export class CallLog {
  readonly summary: CallSummary
  seq: number
  expiresAt: number
  readonly #record: CallRecord
  readonly #options: CallLogOptions
  /** The id that a refusal of the title's turn would have. */
  #titleRefusal: string | undefined
  #unwritten: Entry[] | undefined
  #lastWrite: Promise<void> = Promise.resolve()

  constructor(record: CallRecord, options: CallLogOptions) {
    this.summary = record.summary
    this.seq = record.seq
    this.expiresAt = Date.now() + options.lifeMs
    this.#record = record
    this.#options = options
  }

  /** The entry that would come next. An ephemeral one takes no number of its own. */
  next<Type extends keyof EntryData>(type: Type, data: EntryData[Type], ephemeral = false): Entry {
    const { id: call, agent } = this.summary
    return makeEntry({ seq: ephemeral ? this.seq : this.seq + 1, call, agent, ephemeral }, type, data)
  }

  append(entry: Entry): void {
    const { summary } = this
    this.seq = entry.seq
    if (entry.type === 'state.changed') summary.state = entry.data.state
    if (entry.type === 'call.ended') summary.ended = entry.data
    if (entry.type === 'turn.user') {
      if (summary.title === undefined) this.#titleRefusal = refusalId(entry.data.run)
      summary.title ??= clip(entry.data.text, TITLE_LENGTH)
      summary.turns++
    }
    // Later calls are told the title, and what a guardrail blocked must not reach a model that way.
    if (entry.type === 'turn.agent' && entry.data.speech_id === this.#titleRefusal) summary.title = undefined
    this.#batch().push(entry)
  }

  /** Resolves once every entry is stored. */
  stored(): Promise<void> {
    return this.#lastWrite
  }

  /** Like `stored`, but always asks the store, and so rejects if the call has gone on elsewhere. */
  confirm(): Promise<void> {
    this.#batch()
    return this.#lastWrite
  }

  #batch(): Entry[] {
    if (this.#unwritten) return this.#unwritten
    const { store, lifeMs, onFailure } = this.#options
    const entries: Entry[] = []
    this.#unwritten = entries
    this.#lastWrite = this.#lastWrite.then(async () => {
      this.#unwritten = undefined
      this.expiresAt = Date.now() + lifeMs
      const { org, env, summary } = this.#record
      await store?.write({ org, env, summary, seq: this.seq, entries, expiresAt: this.expiresAt })
    })
    this.#lastWrite.catch(onFailure)
    return entries
  }
}

/** What was said, and of an interrupted answer what was heard. */
export function transcriptOf(entries: Entry[]): TranscriptLine[] {
  const lines = new Map<string | number, TranscriptLine>()
  for (const { type, seq, data } of entries) {
    if (type === 'turn.user') lines.set(seq, { role: 'user', text: data.text })
    if (type === 'turn.agent') lines.set(data.speech_id, { role: 'agent', text: data.text })
  }
  return [...lines.values()].filter(({ text }) => text)
}
