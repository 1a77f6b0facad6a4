import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { afterAll, expect, test } from 'vitest'
import {
  agentManifestSchema,
  applyCompletion,
  createStepRequest,
  dispatchStep,
  startRun,
} from '../src/index.ts'

const script = fileURLToPath(new URL('fixtures/runner-process.ts', import.meta.url))
const child = spawn(process.execPath, [script], { stdio: ['pipe', 'pipe', 'inherit'] })
afterAll(() => child.kill())

const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]()
const read = async () => JSON.parse((await lines.next()).value)
const manifest = agentManifestSchema.parse(await read())

function askChild(request) {
  child.stdin.write(`${JSON.stringify(request)}\n`)
  return read()
}

/** An engine in miniature. It holds the manifest and none of the agent's code. */
async function drive(input, ask = askChild, limits = {}) {
  const history = []
  let run = startRun(manifest, 'run', input)
  while (run.status === 'running') {
    const request = createStepRequest(manifest, run, { origin: { input }, history, now: Date.now(), limits })
    const completion = await dispatchStep({ manifest, run: ask }, request).completion
    const applied = applyCompletion(manifest, run, completion, { startedAt: 0, now: 0 })
    history.push(applied.record)
    run = applied.run
  }
  return run
}

test('steps run in another process', async () => {
  expect((await drive({})).output).toEqual({ pid: child.pid, text: 'xxxxxxxxxx', year: 1970 })
})

test('errors that skip retries keep their meaning across processes', async () => {
  expect(await drive({ size: 300_000 })).toMatchObject({
    stepOrder: 1,
    error: { code: 'CTX_SHARED_SIZE_LIMIT_EXCEEDED' },
  })
  expect(await drive({ size: 'big' })).toMatchObject({
    stepOrder: 1,
    error: { code: 'STEP_INPUT_VALIDATION_FAILED' },
  })
})

test('a runner that hangs, fails or talks nonsense cannot hold the run', async () => {
  const silent = await drive({}, () => new Promise(() => {}), { stepTimeoutMs: 5 })
  expect(silent.error?.message).toContain('still running at its deadline')
  expect((await drive({}, () => Promise.reject(new Error('pipe closed')))).error?.message).toContain(
    'pipe closed',
  )
  expect((await drive({}, async () => ({ protocol: 2 }))).error?.message).toContain('completion is not valid')
})
