import type { StepRun } from '@greenroom/studio'
import { Http } from '../http.ts'
import { load } from '../sampling.ts'
import { type Launch, ServerProcess } from '../server-process.ts'
import type { Case } from './peers.ts'

export const CASES: Case[] = [1, 32].flatMap((concurrency) =>
  [10, 100].map((steps) => ({ steps, concurrency })),
)

export async function withServer<Result>(
  use: (http: Http, server: ServerProcess) => Promise<Result>,
  launch: Launch = { script: new URL('server.mjs', import.meta.url) },
): Promise<Result> {
  const server = await ServerProcess.launch(launch)
  const http = new Http(await server.listening())
  try {
    return await use(http, server)
  } finally {
    await http.close()
    await server.stop()
  }
}

/** Makes a run of `steps` steps, or one that pauses after them, and checks the reply. */
export async function run(
  http: Http,
  agent: string,
  steps: number,
  status: StepRun['status'] = 'completed',
): Promise<void> {
  const body = { input: { n: 0, to: steps }, waitMs: 300_000 }
  const reply = await http.json<StepRun>(`/step-agents/${agent}/runs`, body)
  if (
    reply.status !== status ||
    reply.stepOrder !== steps ||
    (status === 'completed' && reply.output !== steps)
  ) {
    throw new Error(`A run of ${steps} steps gave ${JSON.stringify(reply)}`)
  }
}

/** Starts runs for `ms`, and waits for them all. */
export async function runFor(
  http: Http,
  { steps, concurrency }: Case,
  ms: number,
): Promise<{ runs: number; stepsPerSecond: number }> {
  const start = performance.now()
  const runs = await load(
    concurrency,
    () => performance.now() - start < ms,
    () => run(http, `chain-${steps}`, steps),
  )
  return { runs, stepsPerSecond: (runs * steps * 1000) / (performance.now() - start) }
}
