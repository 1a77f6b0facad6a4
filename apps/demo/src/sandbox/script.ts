import type { ScriptedRequest, ScriptedTurn } from '@greenroom/agent-core/testing'
import { PORT } from './workspace.ts'

export const codingPrompts: string[] = ['Chart the average delay at the busiest airports', 'Serve the chart']

const CHART = `const fs = require('node:fs')

const delays = new Map()
for (const line of fs.readFileSync('data/flights.csv', 'utf8').trim().split('\\n').slice(1)) {
  const [, , origin, , , minutes] = line.split(',')
  delays.set(origin, [...(delays.get(origin) ?? []), Number(minutes)])
}
const rows = [...delays]
  .sort(([, a], [, b]) => b.length - a.length)
  .slice(0, 8)
  .map(([origin, all]) => [origin, all.reduce((sum, minutes) => sum + minutes) / all.length])
  .sort(([, a], [, b]) => b - a)

const bars = rows.map(([origin, mean], index) => {
  const [y, width] = [48 + index * 28, Math.max(1, (mean / rows[0][1]) * 340)]
  console.log(\`| \${origin} | \${mean.toFixed(1)} |\`)
  return \`<text x="16" y="\${y + 15}">\${origin}</text>
    <rect x="56" y="\${y}" width="\${width}" height="20" rx="3" fill="#137a51"/>
    <text x="\${width + 64}" y="\${y + 15}">\${mean.toFixed(1)}</text>\`
})
fs.mkdirSync('out', { recursive: true })
fs.writeFileSync(
  'out/chart.svg',
  \`<svg xmlns="http://www.w3.org/2000/svg" width="460" height="284" font-family="sans-serif" font-size="13">
    <rect width="100%" height="100%" fill="white"/>
    <text x="16" y="28" font-weight="bold">Average delay by origin, in minutes</text>\${bars.join('')}
  </svg>\`,
)
`

/** Plays a coding agent. The code that it writes is scripted; the code really runs, and the figures are its output. */
export function codingScript({ prompt, results, toolNames }: ScriptedRequest): string | ScriptedTurn {
  if (toolNames.length === 0) return 'My sandbox is not ready. The terminal that runs the demo says why.'
  const failure = results.find(({ isError }) => isError)
  if (failure) return `I could not do that. ${failure.text.replace('ToolCallError: ', '')}`
  const texts = results.map(({ text }) => text)
  if (/serve/i.test(prompt)) return serve(texts)
  if (/chart|delay/i.test(prompt)) return chart(texts)
  return `I am a **scripted** stand-in for a model. Try *${codingPrompts.join('* or *')}*.`
}

function chart([written, ran]: string[]): string | ScriptedTurn {
  if (!written) {
    return {
      text: 'I will write a script for that.',
      calls: [{ name: 'write_file', args: { path: 'chart.js', content: CHART } }],
    }
  }
  if (!ran) return { calls: [{ name: 'exec_command', args: { command: 'node', args: ['chart.js'] } }] }
  const rows = ran.match(/^\|.*/gm)
  if (!ran.startsWith('exit code: 0') || !rows) return `The script failed:\n\n\`\`\`\n${ran}\n\`\`\``
  return `| Airport | Average delay, minutes |\n|---|---|\n${rows.join('\n')}\n\nThe chart is \`out/chart.svg\`. You can see it on the Sandboxes page.`
}

function serve([started, ready]: string[]): string | ScriptedTurn {
  if (!started) return { calls: [{ name: 'start_process', args: { command: 'node', args: ['server.js'] } }] }
  if (!started.includes('process id')) return `I did not start the server. ${started}`
  if (!ready) return { calls: [{ name: 'wait_for_port', args: { containerPort: PORT } }] }
  return `The server is at <http://${ready.split(' -> ')[1]}>. Its log is on the Sandboxes page, under Processes.`
}
