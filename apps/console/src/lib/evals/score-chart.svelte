<script lang="ts">
import type { EvalTotals, StudioEvalRun } from '@greenroom/studio-types'
import { formatDateTime, formatPercent } from '#lib/format.ts'
import { passRate, runLink } from './describe.ts'

/** `runs` are finished, and oldest first. */
let { runs }: { runs: StudioEvalRun[] } = $props()

const HEIGHT = 170
const MARGIN = { top: 10, right: 12, bottom: 24, left: 44 }
const COLOURS = ['--info', '--violet', '--warning', '--success', '--danger']

let width = $state(600)
const x = (index: number): number =>
  MARGIN.left + (runs.length > 1 ? index / (runs.length - 1) : 0.5) * (width - MARGIN.left - MARGIN.right)
const y = (rate: number): number => MARGIN.top + (1 - rate) * (HEIGHT - MARGIN.top - MARGIN.bottom)

function line(
  name: string,
  colour: string,
  totalsOf: (run: StudioEvalRun) => EvalTotals | undefined,
  dashes?: string,
) {
  const points = runs.flatMap((run, index) => {
    const totals = totalsOf(run)
    const rate = totals && passRate(totals)
    return rate === undefined ? [] : { run, rate, x: x(index), y: y(rate) }
  })
  return { name, colour: `var(${colour})`, dashes, points }
}

const lines = $derived([
  ...(runs.at(-1)?.summary.byMetric ?? []).map(({ name }, index) =>
    line(
      name,
      COLOURS[index % COLOURS.length] ?? '',
      (run) => run.summary.byMetric.find((metric) => metric.name === name),
      '4 3',
    ),
  ),
  line('Cases', '--text', (run) => run.summary.cases),
])
</script>

<figure class="card pad stack tight">
  <div bind:clientWidth={width}>
    <svg viewBox="0 0 {width} {HEIGHT}">
      <title>Pass rates by run</title>
      {#each [0, 0.5, 1] as rate}
        <line x1={MARGIN.left} x2={width - MARGIN.right} y1={y(rate)} y2={y(rate)} />
        <text x={MARGIN.left - 8} y={y(rate) + 4} text-anchor="end">{formatPercent(rate)}</text>
      {/each}
      {#each runs as run, index (run.id)}
        {#if (index === 0 && width > 420) || index === runs.length - 1}
          <text
            x={x(index)}
            y={HEIGHT - 4}
            text-anchor={runs.length === 1 ? 'middle' : index ? 'end' : 'start'}
          >
            {formatDateTime(run.startedAt)}
          </text>
        {/if}
      {/each}
      {#each lines as { name, colour, dashes, points }}
        <g style:color={colour}>
          <polyline
            points={points.map((point) => `${point.x},${point.y}`).join(' ')}
            stroke-dasharray={dashes}
          />
          {#each points as point (point.run.id)}
            <a href={runLink(point.run)} tabindex="-1">
              <title>{name}: {formatPercent(point.rate)}, {formatDateTime(point.run.startedAt)}</title>
              <circle cx={point.x} cy={point.y} r="3" />
            </a>
          {/each}
        </g>
      {/each}
    </svg>
  </div>
  <figcaption class="row wrap small muted">
    {#each lines.toReversed() as { name, colour, points }}
      <span><i style:background={colour}></i>{name} {formatPercent(points.at(-1)?.rate)}</span>
    {/each}
  </figcaption>
</figure>

<style>
figure {
  margin: 0;
}
svg {
  display: block;
  width: 100%;
  height: 170px;
}
line {
  stroke: var(--border);
}
text {
  fill: var(--text-faint);
  font-size: var(--text-sm);
}
polyline {
  fill: none;
  stroke: currentcolor;
  stroke-width: 1.5;
}
circle {
  fill: currentcolor;
  stroke: transparent;
  stroke-width: 10;
}
figcaption {
  column-gap: 16px;
}
i {
  display: inline-block;
  width: 8px;
  height: 8px;
  margin-right: 6px;
  border-radius: 50%;
}
</style>
