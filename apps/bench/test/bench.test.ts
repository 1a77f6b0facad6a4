import { execFile } from 'node:child_process'
import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { expect, it, onTestFinished } from 'vitest'
import { compare } from '../src/report.ts'
import { floor } from '../src/systems/greenroom.ts'
import { withServer } from '../src/systems/server.ts'
import type { System } from '../src/systems/system.ts'

const built = (path: string) => new URL(`../dist/${path}.mjs`, import.meta.url)
const honest: System = { ...floor, launch: () => ({ script: built('servers/floor') }) }

it('runs a workload by name and reports its ratios', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'greenroom-bench-test-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  const file = join(folder, 'results.json')
  const args = [fileURLToPath(built('main')), 'tool', '--quick', '--no-peers', '--json', file]
  const { stdout } = await promisify(execFile)(process.execPath, args)
  expect(stdout).toContain('tool, runs/s')
  const [{ greenroom, other, ratio, ...rest }] = JSON.parse(await readFile(file, 'utf8')).comparisons
  expect(rest).toMatchObject({ measure: 'tool, runs/s', against: 'floor', goal: { atLeast: 0.6 } })
  expect(ratio).toBe(greenroom / other)
})

it.each<[string, Partial<System>]>([
  [
    'a wrong reply',
    { run: (http, request) => floor.run(http, { ...request, onDelta: () => request.onDelta(' same') }) },
  ],
  ['an unfinished reply', { run: (http, request) => floor.run(http, request).then(() => false) }],
  ['stored 0 of 1 runs', { countRuns: async () => 0 }],
])('fails a system for: %s', async (message, fault) => {
  const checked = withServer({ ...honest, ...fault }, async (server) => {
    await server.run({ deltas: 3 })
    await server.checkStored()
  })
  await expect(checked).rejects.toThrow(message)
})

it('judges a goal by the ratio', () => {
  const figures = { Greenroom: 6, a: 10, b: 2, c: 1 }
  const rows = compare({ name: 'm', figures, goals: { a: { atLeast: 0.6 }, b: { atMost: 2 } } })
  expect(rows.map(({ ratio, met }) => [ratio, met])).toEqual([
    [0.6, true],
    [3, false],
    [6, undefined],
  ])
})
