import type { JsonObject } from '../json.ts'
import type { Page, PageQuery } from '../stores.ts'
import type { AgentRef, Env, Place } from './access.ts'
import type { AgentSettings, CallDelivery, KeyInfo, Org, Release, SecretInfo, UsageRow } from './control.ts'
import type { Definition, DefinitionHeader } from './definition.ts'
import type { PhoneNumber } from './phone-routes.ts'

/** What each kind of record holds. A feature that keeps small things by name adds its kind here. */
export interface RecordKinds {
  org: Omit<Org, 'name'>
  /** Named by the key's hash. */
  key: KeyInfo
  secret: Omit<SecretInfo, 'name'> & { sealed: string }
  signing: { sealed: string }
  number: Omit<PhoneNumber, 'number'>
  settings: AgentSettings
  /** A copy of `settings.model`, so that a list of agents need not read their documents. */
  model: string
  /** Its version rises with every change to an agent. */
  revision: null
}

export type RecordKind = keyof RecordKinds

/** A record with no `env` belongs to the whole org. */
export interface RecordKey {
  org: string
  env?: Env
  name: string
}

export interface StoredRecord<Kind extends RecordKind> extends RecordKey {
  /** Counts from 1. */
  version: number
  value: RecordKinds[Kind]
}

export interface AppRecord extends AgentRef {
  /** The newest. */
  release: number
  stopped: boolean
  createdBy: string
  createdAt: number
}

export interface NewRelease {
  definition: Definition
  author: string
  note: string
  /** In milliseconds, as are all times that a store is given. */
  at: number
}

export interface ReleaseRecord extends AgentRef, NewRelease {
  release: number
  stopped: boolean
}

export interface ControlReader {
  record<Kind extends RecordKind>(kind: Kind, key: RecordKey): Promise<StoredRecord<Kind> | undefined>
  /** By name: those of a place, those of one name in any place, or all of the kind. */
  records<Kind extends RecordKind>(
    kind: Kind,
    where?: Omit<RecordKey, 'name'> | { name: string },
  ): Promise<StoredRecord<Kind>[]>
  /** By name. */
  apps(place: Place): Promise<AppRecord[]>
  countApps(place: Place): Promise<number>
  /** The newest, unless one is named. */
  release(app: AgentRef, release?: number): Promise<ReleaseRecord | undefined>
  /** The newest release of each app of a place, or of every place, by name. */
  newest(place?: Place): Promise<ReleaseRecord[]>
  /** Newest first. */
  releases(app: AgentRef): Promise<Release[]>
}

export interface ControlWriter extends ControlReader {
  /** Gives the new version. */
  put<Kind extends RecordKind>(kind: Kind, key: RecordKey, value: RecordKinds[Kind]): Promise<number>
  delete(kind: RecordKind, key: RecordKey): Promise<boolean>
  /** Makes the app if need be. No number is given out twice, even after the app was removed. */
  addRelease(app: AgentRef, release: NewRelease): Promise<ReleaseRecord>
  /** Meters the app up to `now` first. Removing deletes its releases. False if there is no such app. */
  setState(app: AgentRef, state: 'running' | 'stopped' | 'removed', now: number): Promise<boolean>
}

export interface ControlStore extends ControlReader {
  /**
   * Runs `job` in a transaction that no other `change` overlaps, in any process. The job may be run
   * again, so it has no other effect, and it awaits nothing but `tx`.
   */
  change<Result>(job: (tx: ControlWriter) => Promise<Result>): Promise<Result>
  /** Adds the time since it was last metered, 30 seconds at most, to the usage of each running app. */
  meter(now: number): Promise<void>
  /** From the UTC date `since`, up to but not including `until`. */
  usage(place: Place, since: string, until: string): Promise<UsageRow[]>
  /** Where the database is: a file's path, `''` in memory, and nothing on a server. */
  file(): Promise<string | undefined>
}

/** What is posted. Secrets in its headers are still `{{secrets.NAME}}`. */
export interface Posting {
  agent: string
  call: string
  url: string
  headers: DefinitionHeader[]
  body: JsonObject
}

export interface ClaimedPosting extends Place {
  posting: Posting
  /** Counts from 1. */
  attempt: number
}

export type AttemptOutcome =
  | { status: 'delivered' }
  | { status: 'failed'; error: string }
  | { status: 'pending'; error: string; dueAt: number }

export interface DeliveryStore {
  /** Keeps the first posting of a call. `receiver` names whom it waits for. */
  add(place: Place, posting: Posting, receiver: string, now: number): Promise<void>
  /** The longest due first, but for those of the `busy` receivers. */
  due(now: number, busy: string[], limit: number): Promise<{ call: string; receiver: string }[]>
  /** Takes those of the calls that are still due, and keeps them from everyone else until `until`. */
  claim(calls: string[], now: number, until: number): Promise<ClaimedPosting[]>
  /** Does nothing if a later attempt has been claimed. */
  settle(call: string, attempt: number, outcome: AttemptOutcome): Promise<void>
  /** Makes it due now, unless it is being posted. */
  retry(call: string, now: number): Promise<void>
  get(call: string): Promise<(Place & { delivery: CallDelivery }) | undefined>
  /** Newest first. */
  list(query: Place & PageQuery & { status?: CallDelivery['status'] }): Promise<Page<CallDelivery>>
}

export interface ControlStores {
  readonly control: ControlStore
  readonly deliveries: DeliveryStore
}
