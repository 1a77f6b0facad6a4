import {
  type DeltaEvent,
  type Draft,
  isActive,
  type JournalEvent,
  type JournalEventOf,
  type Pause,
  type RunFact,
  type RunStarted,
  type RunStatus,
} from '@greenroom/studio-types'
import { PromptCancelledError } from '../errors.ts'
import { RunTracer } from '../telemetry/run-tracer.ts'
import { TextBuffer } from '../text-buffer.ts'
import { type Journal, newId } from './journal.ts'

/** Unwinds a run that waits for a person. Running it again goes on from its journal. */
export class RunPaused extends Error {}

/** One run's part of a journal. What it holds is all the state that the run has. */
export class RunScope {
  readonly id: string
  readonly journal: Journal
  /** Present if the host has an OpenTelemetry tracer provider. The runs of a journal share it. */
  readonly tracer: RunTracer | undefined
  /** This run's own events, those of earlier owners included. */
  readonly events: JournalEvent[] = []
  /** Nested runs, by the call or stage that started them. */
  readonly children: Map<string, RunScope> = new Map()
  /** The latest state of each pause, by internal call id. */
  readonly pauses: Map<string, Pause> = new Map()
  /** The position that the next message takes in the thread. */
  messageCount = 0
  /** The model call that has started and not ended. */
  openTurn: number | undefined
  #draft: { turn: number; reasoning: TextBuffer; text: TextBuffer } | undefined
  #listener: ((event: JournalEvent) => void) | undefined
  /** How many of the last events this owner has recorded with nobody listening. */
  #unheard = 0

  constructor(id: string, journal: Journal) {
    this.id = id
    this.journal = journal
    this.tracer = journal.root ? journal.root.tracer : RunTracer.create()
  }

  /** Nothing until the run has started. */
  get status(): RunStatus | undefined {
    return this.journal.view.record(this.id)?.status
  }

  get start(): JournalEventOf<'run_start'> | undefined {
    const [first] = this.events
    return first?.type === 'run_start' ? first : undefined
  }

  get hasEnded(): boolean {
    const { status } = this
    return status !== undefined && !isActive(status)
  }

  last<Type extends RunFact['type']>(type: Type): JournalEventOf<Type> | undefined {
    return this.events.findLast((event): event is JournalEvent & JournalEventOf<Type> => event.type === type)
  }

  /** The listener first hears what the host recorded as it took the run up, such as a decision. */
  listen(listener: (event: JournalEvent) => void): void {
    this.#listener = listener
    const missed = this.events.slice(this.events.length - this.#unheard)
    this.#unheard = 0
    for (const event of missed) listener(event)
  }

  /** The same key gives the same run after a resume. */
  child(key: string): RunScope {
    return this.children.getOrInsertComputed(key, () => this.journal.scope(newId()))
  }

  /** Starts the run, or takes it up again if it has started before. */
  open(start: Omit<RunStarted, 'type'>): void {
    if (!this.start) this.record({ type: 'run_start', ...start })
    else this.resume()
  }

  resume(): void {
    if (this.status !== 'running') this.#append({ type: 'run_resume' })
  }

  /** Work that outlives its run, such as a tool that ignored a cancel, is not recorded. */
  record(fact: RunFact): void {
    if (this.hasEnded) return
    const joinsThread = 'message' in fact && fact.message && !('blocked' in fact && fact.blocked)
    this.#append(fact, joinsThread ? this.messageCount : undefined)
  }

  /** Resolves once all that was recorded is durable. Rejects if the run has ended meanwhile. */
  async commit(): Promise<void> {
    await this.journal.host.commit?.()
    if (this.hasEnded) throw new PromptCancelledError()
  }

  stream(delta: DeltaEvent): void {
    if (this.openTurn !== delta.turn) return
    if (delta.type === 'text_delta') this.#draftOf(delta.turn).text.append(delta.delta)
    else if (delta.type === 'reasoning_delta') this.#draftOf(delta.turn).reasoning.append(delta.delta)
    const event = this.journal.view.wrap(this.id, delta)
    if (event) this.journal.host.stream(event)
  }

  /** What the model has written so far in the open turn. */
  draft(): Draft | undefined {
    if (!this.#draft) return undefined
    const { turn, reasoning, text } = this.#draft
    return { runId: this.id, turn, reasoning: reasoning.toString(), text: text.toString() }
  }

  restoreDraft({ turn, reasoning, text }: Draft): void {
    if (this.openTurn === turn)
      this.#draft = {
        turn,
        reasoning: new TextBuffer().append(reasoning),
        text: new TextBuffer().append(text),
      }
  }

  #draftOf(turn: number): { reasoning: TextBuffer; text: TextBuffer } {
    this.#draft ??= { turn, reasoning: new TextBuffer(), text: new TextBuffer() }
    return this.#draft
  }

  /** Gives the pause once it is resolved, and throws `RunPaused` until then. Asking twice asks once. */
  async ask(request: Pause): Promise<Pause> {
    if (!this.pauses.has(request.internalCallId)) this.record({ type: 'pause_start', pause: request })
    const pause = this.pauses.get(request.internalCallId)
    if (!pause) throw new PromptCancelledError()
    if (pause.status !== 'pending') return pause
    const resolved = await this.journal.host.resolve?.(pause)
    if (!resolved) throw new RunPaused()
    this.record({ type: 'pause_end', pause: resolved })
    return resolved
  }

  /** Pending pauses, those of nested runs included. */
  pending(): Pause[] {
    const own = [...this.pauses.values()].filter(({ status }) => status === 'pending')
    return own.concat([...this.children.values()].flatMap((child) => child.pending()))
  }

  /** For the journal: takes in an event that is new or restored. */
  remember(event: JournalEvent): void {
    this.events.push(event)
    if (event.position !== undefined) this.messageCount = event.position + 1
    if (event.type === 'pause_start' || event.type === 'pause_end')
      this.pauses.set(event.pause.internalCallId, event.pause)
    if (event.type === 'turn_start') this.openTurn = event.turn
    if (event.type === 'turn_end' || event.type === 'run_end' || event.type === 'run_pause') {
      this.openTurn = undefined
      this.#draft = undefined
    }
  }

  #append(fact: RunFact, position?: number): void {
    const event = this.journal.append(this, fact, position)
    this.tracer?.record(this, event)
    if (this.#listener) this.#listener(event)
    else this.#unheard++
  }
}
