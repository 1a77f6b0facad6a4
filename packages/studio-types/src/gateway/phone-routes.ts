import type { Static } from 'typebox'
import * as Type from 'typebox'
import { defineRoutes } from '../http/route.ts'
import { OptionalString } from '../json.ts'

const routing = {
  agent: Type.String({ description: 'A no-code agent, one that an app holds, or one in code' }),
  label: Type.Optional(Type.String({ maxLength: 100 })),
}

export const PhoneNumber = Type.Object({
  number: Type.String({ description: 'E.164, such as +14155550100' }),
  ...routing,
  secret: Type.String({ description: "The secret that holds the carrier account's auth token" }),
})
export type PhoneNumber = Static<typeof PhoneNumber>

const Numbers = Type.Object({
  numbers: Type.Array(
    Type.Object({
      ...PhoneNumber.properties,
      problem: Type.Optional(Type.String({ description: 'Why a call to it would not be answered now' })),
    }),
  ),
  webhook: Type.String({ description: 'For the carrier. It is a path unless the gateway has a `publicUrl`' }),
})

export const phoneRoutes = defineRoutes({
  listNumbers: {
    method: 'GET',
    path: '/v1/numbers',
    summary: "List the env's phone numbers",
    scope: 'numbers',
    response: Numbers,
  },
  routeNumber: {
    method: 'PUT',
    path: '/v1/numbers/:number',
    summary: 'Route a phone number to an agent',
    scope: 'numbers',
    body: Type.Object({ ...routing, secret: OptionalString }),
    response: Numbers,
  },
  removeNumber: {
    method: 'DELETE',
    path: '/v1/numbers/:number',
    summary: 'Stop answering a phone number',
    scope: 'numbers',
    response: Numbers,
  },
})

/** The routes that a carrier calls. Its signature admits it, and not Studio's guard. */
export const carrierPaths = {
  voice: '/v1/phone/:org/:env/voice',
  relay: '/v1/phone/:org/:env/relay/:digits/:callId',
  /** Called when the relay has closed. */
  after: '/v1/phone/:org/:env/after/:digits/:callId',
} as const

export interface CarrierRequest {
  /** The host and the plugin's prefix, as the request gives them. */
  root: string
  /** What follows the prefix, with any query. */
  path: string
  params: { org: string; env: string; digits?: string; callId?: string }
  signature: string | undefined
  form: URLSearchParams
}
