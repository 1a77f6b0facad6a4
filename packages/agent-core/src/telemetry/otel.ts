import { createRequire } from 'node:module'
import type * as api from '@opentelemetry/api'

export type OpenTelemetry = typeof api

/** Where every copy of the API keeps what the host has registered. */
const REGISTRY = Symbol.for('opentelemetry.js.api.1')

let loaded: OpenTelemetry | undefined

/**
 * The API, if the host has registered a tracer provider. Until then it is not even loaded. A copy of the API
 * ignores what an older minor version has registered, so ours is pinned to the oldest that a host may have.
 */
export function openTelemetry(): OpenTelemetry | undefined {
  if (!Reflect.get(globalThis, REGISTRY)?.trace) return undefined
  loaded ??= createRequire(import.meta.url)('@opentelemetry/api')
  return loaded
}

/** Runs `work` in the trace that a request's headers name, unless the host has put the request in a span already. */
export function joinTrace<Value>(headers: object, work: () => Value): Value {
  const otel = openTelemetry()
  if (!otel || otel.trace.getActiveSpan()) return work()
  return otel.context.with(otel.propagation.extract(otel.context.active(), headers), work)
}

/** The `traceparent` and `tracestate` of the active span. Baggage is the host's, and stays with it. */
export function traceFields(): Record<string, string> | undefined {
  const otel = openTelemetry()
  if (!otel) return undefined
  const fields: Record<string, string> = {}
  otel.propagation.inject(otel.propagation.deleteBaggage(otel.context.active()), fields)
  return fields.traceparent ? fields : undefined
}
