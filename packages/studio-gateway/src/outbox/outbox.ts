import { setTimeout as sleep } from 'node:timers/promises'
import { repeat } from '@greenroom/studio-runtime'
import {
  type AttemptOutcome,
  type ClaimedPosting,
  type DeliveryStore,
  type Place,
  type Posting,
  toErrorInfo,
} from '@greenroom/studio-types'

/** The rests between attempts, in seconds: 27 hours in all. */
const BACKOFF = [5, 30, 300, 1800, 7200, 18_000, 36_000, 36_000]
/** Well beyond the time that a receiver has to answer. */
const LEASE_MS = 30_000
const POLL_MS = 1000
const CLOSE_GRACE_MS = 1000
const MAX_IN_FLIGHT = 512
const MAX_FOR_ONE_RECEIVER = 8

/** Rejects unless the receiver took it. */
export type Post = (place: Place, posting: Posting) => Promise<void>

const receiverOf = ({ org }: Place, { url }: Posting): string => `${org} ${URL.parse(url)?.host}`

function afterFailure(attempt: number, error: unknown): AttemptOutcome {
  const { message } = toErrorInfo(error)
  const rest = BACKOFF[attempt - 1]
  if (rest === undefined) return { status: 'failed', error: message }
  return {
    status: 'pending',
    error: message,
    dueAt: Date.now() + Math.round(rest * (900 + 200 * Math.random())),
  }
}

/** Posts stored results at least once. Any number of gateways may run one on the same store. */
export class Outbox {
  readonly #store: DeliveryStore
  readonly #post: Post
  readonly #report: (error: unknown) => void
  readonly #inFlight = new Map<ClaimedPosting, Promise<void>>()
  #stopPolling: (() => Promise<void>) | undefined
  #passes: Promise<void> = Promise.resolve()
  #isPassWaiting = false

  constructor(store: DeliveryStore, post: Post, report: (error: unknown) => void) {
    this.#store = store
    this.#post = post
    this.#report = report
  }

  start(): void {
    this.#stopPolling ??= repeat(() => this.#wake(), POLL_MS, this.#report)
  }

  async add(place: Place, posting: Posting): Promise<void> {
    await this.#store.add(place, posting, receiverOf(place, posting), Date.now())
    void this.#wake()
  }

  async retry(call: string): Promise<void> {
    await this.#store.retry(call, Date.now())
    void this.#wake()
  }

  /** What is not answered soon is handed back, for the next gateway to post. */
  async close(): Promise<void> {
    const stopped = this.#stopPolling?.()
    this.#stopPolling = undefined
    await Promise.all([stopped, this.#passes])
    const grace = new AbortController()
    await Promise.race([
      Promise.all(this.#inFlight.values()),
      sleep(CLOSE_GRACE_MS, 0, { signal: grace.signal }),
    ])
    grace.abort()
    const error = 'The gateway stopped before the receiver answered.'
    const unanswered = [...this.#inFlight.keys()]
    this.#inFlight.clear()
    await Promise.all(
      unanswered.map((claim) => this.#settle(claim, { status: 'pending', error, dueAt: Date.now() })),
    )
  }

  /** One pass runs at a time, and one more may wait. */
  #wake(): Promise<void> {
    if (this.#isPassWaiting) return this.#passes
    this.#isPassWaiting = true
    this.#passes = this.#passes.then(() => {
      this.#isPassWaiting = false
      return this.#pass().catch(this.#report)
    })
    return this.#passes
  }

  async #pass(): Promise<void> {
    while (this.#stopPolling) {
      const calls = await this.#choose()
      if (calls.length === 0) return
      const now = Date.now()
      for (const claim of await this.#store.claim(calls, now, now + LEASE_MS))
        this.#inFlight.set(claim, this.#attempt(claim))
    }
  }

  /** A slow receiver fills only its own share. */
  async #choose(): Promise<string[]> {
    const load = new Map<string, number>()
    const take = (receiver: string): boolean => {
      const taken = load.get(receiver) ?? 0
      load.set(receiver, taken + 1)
      return taken < MAX_FOR_ONE_RECEIVER
    }
    for (const claim of this.#inFlight.keys()) take(receiverOf(claim, claim.posting))
    const busy = [...load].flatMap(([receiver, taken]) => (taken < MAX_FOR_ONE_RECEIVER ? [] : receiver))
    const due = await this.#store.due(Date.now(), busy, MAX_IN_FLIGHT - this.#inFlight.size)
    return due.filter(({ receiver }) => take(receiver)).map(({ call }) => call)
  }

  async #attempt(claim: ClaimedPosting): Promise<void> {
    const outcome = await this.#post(claim, claim.posting).then(
      (): AttemptOutcome => ({ status: 'delivered' }),
      (error) => afterFailure(claim.attempt, error),
    )
    if (!this.#inFlight.has(claim)) return
    await this.#settle(claim, outcome)
    this.#inFlight.delete(claim)
    void this.#wake()
  }

  #settle({ posting, attempt }: ClaimedPosting, outcome: AttemptOutcome): Promise<void> {
    return this.#store.settle(posting.call, attempt, outcome).catch(this.#report)
  }
}
