import type { EvalPlan } from '@greenroom/agent-evals'
import type { EvalVerdict } from '@greenroom/studio-types'

const WIDTH = 24
const TERMINAL_INTERVAL_MS = 80
const LOG_INTERVAL_MS = 10_000
const ERASE_LINE = '\r\u001b[K'

/** Redraws one line on a terminal. In a log it adds a line now and then, so that a long run shows life. */
export function progressBar(
  { cases }: EvalPlan,
  stream: NodeJS.WriteStream,
): { advance(outcome: EvalVerdict): void; clear(): void } {
  const counts = { pass: 0, fail: 0, invalid: 0 }
  function draw(): void {
    const done = counts.pass + counts.fail + counts.invalid
    const bar = '█'.repeat(Math.floor((done / cases.length) * WIDTH)).padEnd(WIDTH, '░')
    const line = `${bar} ${done}/${cases.length}  ${counts.fail} failed, ${counts.invalid} invalid`
    stream.write(stream.isTTY ? ERASE_LINE + line.slice(0, (stream.columns || 80) - 1) : `${line}\n`)
  }
  const timer = setInterval(draw, stream.isTTY ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS)
  return {
    advance: (outcome) => void counts[outcome]++,
    clear() {
      clearInterval(timer)
      if (stream.isTTY) stream.write(ERASE_LINE)
    },
  }
}
