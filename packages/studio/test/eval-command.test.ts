import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { afterAll, expect, test } from 'vitest'

const bin = fileURLToPath(new URL('../bin/greenroom.js', import.meta.url))
const suites = fileURLToPath(new URL('fixtures/echo.eval.ts', import.meta.url))
const cwd = mkdtempSync(join(tmpdir(), 'greenroom-cli-'))
afterAll(() => rmSync(cwd, { recursive: true }))

function start(args: string[], faults = {}) {
  const env = { ...process.env, FAULTS: JSON.stringify(faults), FORCE_COLOR: '0' }
  return spawn(process.execPath, [bin, ...args], { cwd, env })
}

async function greenroom(args: string[], faults = {}) {
  const child = start(args, faults)
  const [out, err, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  return { out, err, code }
}

test('runs every suite of a TypeScript file, and keeps standard output for the JSON', async () => {
  const { out, err, code } = await greenroom(['eval', suites, '--json', '-', '--trials', '2'])
  expect(code).toBe(0)
  expect(JSON.parse(out).suites).toMatchObject([
    { suiteId: 'echo', result: { trials: 2, cases: { passed: 3 } } },
    { suiteId: 'steps', result: { results: [{ output: 4 }] } },
  ])
  expect(err).toMatch(/asked a.*exact_match +3 +0 +0.*3 of 3 passed/s)
})

test('fails on a failed or invalid case, and writes JUnit in which their text is inert', async () => {
  const { out, code } = await greenroom(['eval', suites, '--junit', 'out/junit.xml'], {
    a: 'wrong',
    b: 'throw',
  })
  const xml = readFileSync(join(cwd, 'out/junit.xml'), 'utf8')
  expect(code).toBe(1)
  expect(out).toMatch(/FAIL a.*Expected "a", but got "no".*INVALID b/s)
  expect(xml).toContain('<testsuite name="echo" tests="3" failures="1" errors="1" skipped="0"')
  expect(xml).toContain('<error message="Error: down &lt;&amp;&gt;  [2J ">')
  expect(out + xml).not.toMatch(/(?!\n)\p{Cc}/u)
})

test('a baseline tells regressions from known failures', async () => {
  await greenroom(['eval', suites, '--json', 'main.json'], { a: 'wrong' })
  const compare = ['eval', suites, '--baseline', 'main.json']
  const allow = [...compare, '--allow-known-failures']
  const [strict, known, broken, regressed] = await Promise.all([
    greenroom(compare, { a: 'wrong' }),
    greenroom(allow, { a: 'wrong' }),
    greenroom(allow, { a: 'throw' }),
    greenroom(allow, { a: 'wrong', c: 'wrong' }),
  ])
  expect([strict.code, known.code, broken.code, regressed.code]).toEqual([1, 0, 1, 1])
  expect(regressed.out).toMatch(/FAIL c \(regressed\).*FAIL a .*1 regressed, 2 unchanged/s)
})

writeFileSync(join(cwd, 'empty.cjs'), 'module.exports = {}')
writeFileSync(join(cwd, 'throws.mjs'), 'throw new Error("No key")')
writeFileSync(join(cwd, 'other.json'), '{"tests":[]}')

test.each([
  [['eval'], /missing required argument/],
  [['eval', 'gone.ts'], /no file gone.ts/],
  [['eval', 'empty.cjs'], /exports no eval suite/],
  [['eval', 'throws.mjs'], /did not load. No key/],
  [['eval', suites, '--trials', '0'], /whole number/],
  [['eval', suites, '--suite', 'nope'], /The suites are: echo, steps/],
  [['eval', suites, '--baseline', 'other.json'], /not the --json output/],
  [['eval', suites, '--json', '.'], /is a folder/],
])('exits with 2, having run nothing: %#', async (args, message) => {
  expect(await greenroom(args)).toEqual({ code: 2, out: '', err: expect.stringMatching(message) })
})

test('--version and --help succeed', async () => {
  expect(await greenroom(['--version'])).toMatchObject({
    code: 0,
    out: expect.stringMatching(/^\d+\.\d+\.\d+/),
  })
  expect(await greenroom(['eval', '--help'])).toMatchObject({
    code: 0,
    out: expect.stringContaining('Exit codes'),
  })
})

test('an interrupt ends the command and writes no report', async () => {
  const child = start(['eval', suites, '--json', 'cut.json'], { a: 'hang' })
  await once(child.stdout, 'data')
  child.kill('SIGINT')
  expect([(await once(child, 'exit'))[0], existsSync(join(cwd, 'cut.json'))]).toEqual([130, false])
})
