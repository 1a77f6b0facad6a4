<script lang="ts">
import type { QueryParam } from '#lib/data/query-param.svelte.ts'
import { sentenceCase } from '#lib/format.ts'
import Select from './select.svelte'

interface Props {
  label: string
  param: QueryParam
  /** A bare value is its own label. */
  options: readonly (string | { value: string; label: string })[]
}

let { label, param, options }: Props = $props()

const all = $derived([
  { value: '', label: `Any ${label.toLowerCase()}` },
  ...options.map((option) =>
    typeof option === 'string' ? { value: option, label: sentenceCase(option) } : option,
  ),
])
</script>

<Select {label} options={all} value={param.value} onchange={(value) => (param.value = value)} />
