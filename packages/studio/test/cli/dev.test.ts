import { once } from 'node:events'
import { renameSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { createStudioClient } from '@greenroom/studio-client'
import { expect, onTestFinished, test, vi } from 'vitest'
import { readExports } from '../../src/cli/dev/exports.ts'
import { greenroom, project, save, start } from './harness.ts'

const HEAD = `
import { AgentBuilder, createTool, PipelineBuilder } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { z } from 'zod'
`

async function dev(folder: string, ...args: string[]) {
  const command = start(folder, 'dev', '--port', '0', ...args)
  const { event, url } = await command.next()
  expect(event).toBe('serving')
  const client = createStudioClient({ baseUrl: url })
  const ask = async () => (await client.runAgent({ agentId: 'a', message: 'Hi' })).output
  return { ...command, client, ask }
}

function isAlive(pid: number) {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

test('a pending approval and its stream carry on into the new code, and no request is refused', async () => {
  const folder = project({
    '.env': '\uFEFFSHOP=Corner\r\n',
    'words.ts': `export const word: string = 'old'`,
    'agents.ts': `${HEAD}
      import { defineEvalSuite, contains } from '@greenroom/agent-evals'
      import { defineAgent, defineStep, terminate } from '@greenroom/agent-steps'
      import { word } from './words.ts'
      console.log('not an event')
      const pay = createTool({ name: 'pay', description: 'Pay', input: z.object({}), approval: { when: () => true }, execute: () => word })
      const model = scriptedModel(({ results }) => results[0]?.text ?? { calls: [{ name: 'pay' }] })
      export const a = new AgentBuilder('a', model).tools([pay]).build()
      const only = defineStep({ name: 'only', terminal: true, run: async () => terminate(1) })
      const steps = defineAgent({ name: 'steps', entry: 'only', steps: { only } })
      export default [a, new PipelineBuilder(z.string(), { id: 'p' }).step((text) => text).build()]
      export const suite = defineEvalSuite({ name: 's', target: steps, cases: [{ input: {} }], metrics: [contains()] })
      export const options = { name: process.env.SHOP, version: String(process.pid) }`,
  })
  const { client, next, stop } = await dev(folder)
  const config = await client.getConfig()
  expect(config).toMatchObject({
    name: 'Corner',
    agents: [{ id: 'a' }],
    pipelines: [{ id: 'p' }],
    evals: [{ id: 's' }],
  })
  expect((await client.listStepAgents()).stepAgents).toHaveLength(1)

  let output
  for await (const event of await client.runAgent({ agentId: 'a', message: 'Pay', stream: true })) {
    if (event.type === 'final') output = event.output
    if (event.type !== 'tool_approval_request') continue
    // As an editor saves: beside the file, then over it.
    save(folder, { 'words.tmp': `export const word = 'new'` })
    renameSync(join(folder, 'words.tmp'), join(folder, 'words.ts'))
    const reloaded = next()
    while (isAlive(Number(config.version))) await client.getHealth()
    expect(await reloaded).toMatchObject({ event: 'reloaded' })
    await client.decideApproval({ approvalId: event.approval.id, approved: true })
  }
  expect(output).toBe('new')

  const { version } = await client.getConfig()
  expect(await stop()).toEqual({ code: 0, err: 'not an event\nnot an event\n' })
  expect(isAlive(Number(version))).toBe(false)
})

test('a broken save shows its error, and the last good version serves until it is mended', async () => {
  const agent = (from: string) =>
    `${HEAD} import word from '${from}'\nexport default new AgentBuilder('a', scriptedModel(word)).build()`
  const folder = project({ 'app.mjs': agent('./one.mjs'), 'one.mjs': `export default 'one'` })
  const { next, ask, client } = await dev(folder, 'app.mjs')
  const warning = async () => (await client.getConfig()).warning

  async function breaks(files: Record<string, string>, message: RegExp) {
    save(folder, files)
    expect(await next()).toEqual({ event: 'error', serving: true, message: expect.stringMatching(message) })
    expect(await ask()).toBe('one')
    await expect.poll(warning).toMatch(message)
  }
  await breaks({ 'one.mjs': `\nthrow new Error('Oops')\nexport default ''` }, /Oops\n.*one\.mjs:2/)
  await breaks({ 'app.mjs': agent('./lib/two') }, /Cannot find module '.\/lib\/two'/)
  await breaks({ 'lib/two.ts': 'export default (' }, /two\.ts:1/)
  save(folder, { 'lib/two.ts': `export default 'two'` })
  expect(await next()).toMatchObject({ event: 'reloaded' })
  expect(await ask()).toBe('two')
  expect(await warning()).toBeUndefined()
})

test('a file that serves a Studio itself reloads too, also for a file that it imports late', async () => {
  const folder = project({
    'late.mjs': `export default 'one'`,
    'main.ts': `${HEAD}
      import { Studio } from '@greenroom/studio'
      setInterval(() => {}, 1000)
      export const a = new AgentBuilder('a', scriptedModel(async () => (await import('./late.mjs')).default)).build()
      await new Studio([a]).serve({ log: false, onShutdown: () => { console.log('cleaned up'); process.exit() } })`,
  })
  const { next, ask, stop } = await dev(folder, 'main.ts')
  expect(await ask()).toBe('one')
  save(folder, { 'late.mjs': `export default 'two'` })
  expect(await next()).toMatchObject({ event: 'reloaded' })
  await vi.waitFor(async () => expect(await ask()).toBe('two'), 20_000)
  expect(await stop()).toEqual({ code: 0, err: 'cleaned up\ncleaned up\n' })
})

test.each([
  ['exports options', 'export const options = {}'],
  ['exports a Studio', 'export const studio = new Studio()'],
  ['serves a Studio', 'await new Studio().serve({ log: false })'],
])('--host holds for a file that %s, with one token for every version', async (_, line) => {
  const source = `import { Studio } from '@greenroom/studio'\n${line}`
  const folder = project({ 'agents.mjs': source })
  const { next, stop } = start(folder, 'dev', '--port', '0', '--host', '0.0.0.0')
  const { url } = await next()
  expect(url).toContain('/?token=')
  save(folder, { 'agents.mjs': `${source}\n` })
  expect(await next()).toMatchObject({ event: 'reloaded', url })
  const { origin, searchParams } = new URL(url)
  const status = async (token: string | null) =>
    (await fetch(`${origin}/config`, { headers: { authorization: `Bearer ${token}` } })).status
  expect([await status(searchParams.get('token')), await status('other')]).toEqual([200, 401])
  expect(await stop()).toEqual({ code: 0, err: '' })
})

test('a taken port, or no file, is one sentence and exit code 2', async () => {
  const other = createServer().listen(0, '127.0.0.1')
  onTestFinished(() => void other.close())
  await once(other, 'listening')
  const { port } = other.address() as AddressInfo
  const folder = project({ 'studio.mjs': 'export const options = {}' })
  expect(await greenroom(folder, 'dev', 'studio.mjs', '--port', String(port))).toMatchObject({
    code: 2,
    err: expect.stringMatching(new RegExp(`^error: Port ${port} on 127.0.0.1 is taken.*\n$`)),
  })
  expect(await greenroom(folder, 'dev')).toMatchObject({
    code: 2,
    err: expect.stringContaining('greenroom init'),
  })
})

test('says what a file lacks', () => {
  expect(() => readExports('a.ts', { answer: 42 })).toThrow('a.ts exports no agent')
  expect(() => readExports('a.ts', { default: { build() {} } })).toThrow('Did you call .build()?')
})
