import { setImmediate, setTimeout as sleep } from 'node:timers/promises'
import type { Board, StudioObservabilityEvent } from '@greenroom/studio-types'
import type { Supervisor } from '../runs/supervisor.ts'
import { Turns } from '../runs/turns.ts'

const POLL_MS = 500
const POST_INTERVAL_MS = 50
const PRESENCE_RENEWAL_MS = 3000
const PRESENCE_LIFE_MS = 10_000
const MAX_UNPOSTED_EVENTS = 10_000
/** Observers get a turn to read between so many events. */
const EVENTS_AT_ONCE = 200

/**
 * Carries observability events between processes, over the board. A process with observers says so
 * there, and the others post their events only while one does.
 */
export class Relay {
  readonly #board: Board
  readonly #supervisor: Supervisor
  readonly #deliver: (event: StudioObservabilityEvent) => void
  readonly #readPresence: ReturnType<Board['reader']>
  readonly #turns = new Turns()
  #listening: { since: number; saidAt: number; read: ReturnType<Board['reader']> } | undefined
  #wantedUntil = 0
  #unposted: StudioObservabilityEvent[] = []
  #missed = 0
  #posting: Promise<void> | undefined

  constructor(board: Board, supervisor: Supervisor, deliver: (event: StudioObservabilityEvent) => void) {
    this.#board = board
    this.#supervisor = supervisor
    this.#deliver = deliver
    this.#readPresence = board.reader('observing')
    supervisor.chores.push({ intervalMs: POLL_MS, run: () => this.#poll(), finish: () => this.#posting })
    supervisor.peers.on('posted', (topic) => {
      const read = topic === 'observing' ? this.#checkPresence() : this.#receive()
      read.catch((error) => supervisor.report(error))
    })
  }

  /** Whether another process has observers. */
  get isWanted(): boolean {
    return performance.now() < this.#wantedUntil
  }

  startListening(): void {
    this.#listening ??= { since: performance.now(), saidAt: -Infinity, read: this.#board.reader('observed') }
    this.#sayPresent().catch((error) => this.#supervisor.report(error))
  }

  stopListening(): void {
    this.#listening = undefined
  }

  send(event: StudioObservabilityEvent): void {
    if (this.#unposted.length < MAX_UNPOSTED_EVENTS) this.#unposted.push(event)
    else this.#missed++
    this.#posting ??= this.#postAll()
  }

  async #poll(): Promise<void> {
    await Promise.all([this.#checkPresence(), this.#sayPresent(), this.#receive()])
  }

  async #checkPresence(): Promise<void> {
    const said = await this.#readPresence(PRESENCE_LIFE_MS)
    if (said.length) this.#wantedUntil = performance.now() + PRESENCE_LIFE_MS
  }

  async #sayPresent(): Promise<void> {
    const listening = this.#listening
    if (!listening || performance.now() - listening.saidAt < PRESENCE_RENEWAL_MS) return
    listening.saidAt = performance.now()
    await this.#post('observing', '')
  }

  /** One read at a time, or two would give the same posts. */
  #receive(): Promise<void> {
    return this.#turns.take('', async () => {
      const listening = this.#listening
      for (const post of (await listening?.read(performance.now() - listening.since)) ?? []) {
        const events: StudioObservabilityEvent[] = JSON.parse(post)
        for (const [index, event] of events.entries()) {
          if (index % EVENTS_AT_ONCE === 0) await setImmediate()
          this.#deliver(event)
        }
      }
    })
  }

  async #postAll(): Promise<void> {
    do {
      await sleep(POST_INTERVAL_MS)
      const events = this.#unposted.splice(0)
      const count = this.#missed
      this.#missed = 0
      await this.#post(
        'observed',
        JSON.stringify(count ? [...events, { type: 'missed', count }] : events),
      ).catch((error) => {
        this.#missed += count + events.length
        this.#supervisor.report(error)
      })
    } while (this.#unposted.length)
    this.#posting = undefined
  }

  async #post(topic: string, text: string): Promise<void> {
    await this.#board.post(topic, text)
    this.#supervisor.peers.tell('posted', topic)
  }
}
