import { createHmac, randomBytes } from 'node:crypto'
import type { ControlStore, Place } from '@greenroom/studio-types'
import { refOf } from '../control/names.ts'
import type { Vault } from '../control/vault.ts'

const PREFIX = 'whsec_'

/** The headers of Standard Webhooks. */
export function signatureHeaders(secret: string, id: string, body: string): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / 1000))
  const signature = createHmac('sha256', Buffer.from(secret.slice(PREFIX.length), 'base64'))
    .update(`${id}.${timestamp}.${body}`)
    .digest('base64')
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': `v1,${signature}` }
}

/** The secret that a place's results are signed with. It is made on first need, or anew with `replace`. */
export async function signingSecret(
  store: ControlStore,
  vault: Vault,
  place: Place,
  replace = false,
): Promise<string> {
  const key = refOf(place, 'signing secret')
  const stored = replace ? undefined : await store.record('signing', key)
  if (stored) return vault.open(key, stored.value.sealed)
  const fresh = await vault.seal(key, PREFIX + randomBytes(32).toString('base64'))
  const sealed = await store.change(async (tx) => {
    const first = replace ? undefined : await tx.record('signing', key)
    if (!first) await tx.put('signing', key, { sealed: fresh })
    return first?.value.sealed ?? fresh
  })
  return vault.open(key, sealed)
}
