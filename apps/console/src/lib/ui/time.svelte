<script lang="ts">
import { now } from '#lib/data/now.ts'
import { formatDateTime, formatRelative } from '#lib/format.ts'

let { at }: { at: string } = $props()
</script>

<time class="faint numeric" datetime={at} title={formatDateTime(at)}>{formatRelative(at, now())}</time>
