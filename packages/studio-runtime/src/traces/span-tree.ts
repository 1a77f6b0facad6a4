import type {
  ErrorInfo,
  JournalEvent,
  Message,
  RequestSetup,
  StudioStores,
  StudioTraceObservation,
} from '@greenroom/studio-types'
import { timesOf } from '../runs/index.ts'

/** A span is named for the journal event that opens it. */
export const spanIdOf = (seq: number): string => seq.toString(16).padStart(16, '0')

export interface Span
  extends Pick<
    StudioTraceObservation,
    | 'id'
    | 'parentObservationId'
    | 'kind'
    | 'name'
    | 'turn'
    | 'status'
    | 'error'
    | 'usage'
    | 'cost'
    | 'metadata'
  > {
  runId: string
  startedAt: number
  endedAt?: number
  /** Called only when the span's payloads are asked for. */
  input?(): unknown
  output?: unknown
}

/** Adds the spans that one journal event opens or closes. */
export type SpanRule = (event: JournalEvent, tree: SpanTree) => void

/** The spans of one trace. A span is found again by its run and a key that its rule chooses. */
export class SpanTree {
  readonly spans: Span[] = []
  readonly #byKey = new Map<string, Span>()
  readonly #loads = new Map<string, Promise<unknown>>()
  readonly #stores: StudioStores
  readonly #events: JournalEvent[]

  constructor(stores: StudioStores, events: JournalEvent[], rules: SpanRule[]) {
    this.#stores = stores
    this.#events = events
    for (const event of events) for (const rule of rules) rule(event, this)
  }

  find(runId: string, key: string): Span | undefined {
    return this.#byKey.get(`${runId} ${key}`)
  }

  /** By default a span stands under the span of its run, which has the key `run`. */
  open(event: JournalEvent, key: string, fields: Pick<Span, 'kind' | 'name'> & Partial<Span>): Span {
    const { runId, seq, at: startedAt } = event
    const span: Span = {
      id: spanIdOf(seq),
      runId,
      startedAt,
      parentObservationId: this.find(runId, 'run')?.id,
      turn: 0,
      status: 'running',
      ...fields,
    }
    this.spans.push(span)
    this.#byKey.set(`${runId} ${key}`, span)
    return span
  }

  close(span: Span | undefined, endedAt: number, error?: ErrorInfo, fields?: Partial<Span>): void {
    if (span) Object.assign(span, fields, { endedAt, error, status: error ? 'error' : 'success' })
  }

  setup(hash: string): Promise<RequestSetup | undefined> {
    return this.#once(hash, () => this.#stores.runs.setup(hash))
  }

  /** The thread of a run, as far as the run took it. */
  thread(runId: string): Promise<Message[]> {
    return this.#once(runId, () => {
      const own = this.#events.filter((event) => event.runId === runId)
      const threadId = (own[0]?.type === 'run_start' && own[0].session?.id) || runId
      return this.#stores.runs.messages(
        threadId,
        (own.findLast(({ position }) => position !== undefined)?.position ?? -1) + 1,
      )
    })
  }

  #once<Value>(key: string, load: () => Promise<Value>): Promise<Value> {
    if (!this.#loads.has(key)) this.#loads.set(key, load())
    return this.#loads.get(key) as Promise<Value>
  }
}

export function toObservation({
  runId,
  input,
  output,
  startedAt,
  endedAt,
  ...span
}: Span): StudioTraceObservation {
  return { ...span, ...timesOf({ startedAt, endedAt }) }
}

export async function withPayloads(span: Span): Promise<StudioTraceObservation> {
  const payloads = { input: await span.input?.(), output: span.output } as Pick<
    StudioTraceObservation,
    'input' | 'output'
  >
  return { ...toObservation(span), ...payloads }
}
