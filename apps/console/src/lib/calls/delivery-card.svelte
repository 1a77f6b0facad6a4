<script lang="ts">
import type { CallDelivery } from '@greenroom/studio-types'
import { Action } from '#lib/data/action.svelte.ts'
import { formatDateTime, isoOf, plural } from '#lib/format.ts'
import { useGateway } from '#lib/gateway/gateway.ts'
import SigningSecret from '#lib/gateway/signing-secret.svelte'
import Button from '#lib/ui/button.svelte'
import Disclosure from '#lib/ui/disclosure.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'

let { delivery }: { delivery: CallDelivery } = $props()

const { api } = useGateway()
const retry = new Action(() => api.retryDelivery({ callId: delivery.call }))
const delivered = $derived(delivery.status === 'delivered')
</script>

<div class="card pad stack">
  <div class="row wrap">
    <StatusBadge status={delivery.status} tone={delivered ? 'success' : undefined} />
    <span class="grow faint">{plural(delivery.attempts, 'attempt')}</span>
    <Button size="sm" busy={retry.pending} onclick={() => retry.run()}
      >{delivered ? 'Send again' : 'Retry'}</Button
    >
  </div>
  <p class="mono prewrap">{delivery.url}</p>
  <ErrorNote error={retry.error ?? (!delivered && delivery.error && { message: delivery.error })} />
  {#if delivery.status === 'pending' && delivery.next_attempt_at}
    <p class="faint">Next attempt: {formatDateTime(isoOf(delivery.next_attempt_at))}</p>
  {/if}
  <Disclosure>
    {#snippet summary()}
      <span class="muted">Signature</span>
    {/snippet}
    <SigningSecret />
  </Disclosure>
</div>
