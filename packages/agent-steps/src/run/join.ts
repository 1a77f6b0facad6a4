import { utf8Length } from '../json.ts'

/** The most that the results of one `pauseUntilAll` may hold together, as UTF-8 JSON. */
export const MAX_JOIN_BYTES = 67_108_864

/** How far a `pauseUntilAll` has come. Its jobs are awaited in order, each once. */
export interface Join {
  /** The ids to await after the present one. */
  remaining: string[]
  /** The payloads so far. */
  results: unknown[]
  /** Their size, which stays here when an engine keeps them elsewhere. */
  bytes?: number
  /** If a job is listed twice: for each place in the list, which of `results` fills it. */
  places?: number[]
}

export function openJoin(ids: readonly string[]): Join {
  const order = new Map<string, number>()
  const places = ids.map((id) => {
    const place = order.get(id) ?? order.size
    order.set(id, place)
    return place
  })
  const remaining = [...order.keys()].slice(1)
  return order.size < ids.length ? { remaining, results: [], places } : { remaining, results: [] }
}

/** The results in the order of the launches, up to the first job that has not reported. */
export function resultsOf({ results, places }: Join): unknown[] {
  if (!places) return results
  const gap = places.indexOf(results.length)
  return places.slice(0, gap < 0 ? undefined : gap).map((place) => results[place])
}

export const bytesOf = (results: readonly unknown[]): number =>
  results.reduce<number>((sum, result) => sum + utf8Length(JSON.stringify(result ?? null)), 0)
