<script lang="ts" module>
export interface Series {
  label: string
  /** A colour token, such as `--accent`. */
  color: string
  values: (number | undefined)[]
}
</script>

<script lang="ts">
interface Props {
  title: string
  /** What shows until a bar is pointed at. */
  summary: string
  /** One for each bar. */
  labels: string[]
  /** Drawn from the same baseline, each over the one before, so the largest comes first. */
  series: Series[]
  format: (value: number | undefined) => string
}

let { title, summary, labels, series, format }: Props = $props()

let pointed: number | undefined = $state()
const current = $derived(pointed ?? labels.length - 1)
const top = $derived(Math.max(0, ...series.flatMap(({ values }) => values.map((value) => value ?? 0))))
const describe = (bar: number) =>
  series.map(({ label, values }) => `${label} ${format(values[bar])}`).join(' · ')

function step(event: KeyboardEvent) {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key]
  if (by) pointed = Math.min(Math.max((pointed ?? labels.length) + by, 0), labels.length - 1)
}
</script>

<figure class="card stack tight" aria-label={title}>
  <figcaption>
    <div class="row small muted">
      <span class="grow">{title}</span
      ><span class="faint">{pointed === undefined ? '' : labels[pointed]}</span>
    </div>
    <div class="truncate strong numeric">
      {pointed === undefined ? summary : describe(pointed)}
    </div>
  </figcaption>
  <span class="faint small numeric">{top ? format(top) : 'Nothing in this time'}</span>
  <div
    class="bars"
    role="slider"
    aria-label={`${title} over time`}
    aria-valuemin={0}
    aria-valuemax={labels.length - 1}
    aria-valuenow={current}
    aria-valuetext={`${labels[current]}: ${describe(current)}`}
    tabindex="0"
    onkeydown={step}
    onblur={() => (pointed = undefined)}
    onpointerleave={() => (pointed = undefined)}
  >
    {#each labels as _, bar}
      <div
        class={['bar', { pointed: bar === pointed }]}
        role="presentation"
        onpointerenter={() => (pointed = bar)}
      >
        {#each series as { color, values }}
          {#if values[bar]}
            <span
              style:height={`${((values[bar] ?? 0) / top) * 100}%`}
              style:background={`var(${color})`}
            ></span>
          {/if}
        {/each}
      </div>
    {/each}
  </div>
  <div class="row faint small">
    <span class="grow truncate">{labels[0]}</span>
    {#each series as { label, color }}
      <span class="row key"><i style:background={`var(${color})`}></i>{label}</span>
    {/each}
  </div>
</figure>

<style>
figure {
  margin: 0;
  padding: 12px;
}
.bars {
  display: flex;
  height: 96px;
  border-top: 1px dashed var(--border);
  border-bottom: 1px solid var(--border-strong);
}
.bar {
  position: relative;
  flex: 1;
}
.pointed {
  background: var(--bg-active);
}
.bar span {
  position: absolute;
  inset: auto 1px 0;
  min-height: 2px;
  border-radius: 2px 2px 0 0;
}
.key {
  --gap: 4px;
}
i {
  width: 8px;
  height: 8px;
  border-radius: 2px;
}
</style>
