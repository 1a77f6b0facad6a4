<script lang="ts">
import type { Place } from '@greenroom/studio-types'
import { type Snippet, untrack } from 'svelte'
import { Gateway, provideGateway } from './gateway.ts'

let { place, children }: { place: Place; children: Snippet } = $props()

provideGateway(new Gateway(untrack(() => place)))
</script>

{@render children()}
