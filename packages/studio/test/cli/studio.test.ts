import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { AgentBuilder } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { startTestApi } from '@greenroom/agent-nocode/testing'
import { createStudioClient } from '@greenroom/studio-client'
import { createSqliteStores } from '@greenroom/studio-stores'
import { unzipSync } from 'fflate'
import { expect, onTestFinished, test } from 'vitest'
import { readDefinitionFile } from '../../src/cli/studio/definition-file.ts'
import { Studio } from '../../src/index.ts'
import { assistant, greenroom, project, save } from './harness.ts'

const FILE = 'desk.studio.json'

async function setUp() {
  const api = await startTestApi(({ url, body }, response) =>
    url.includes('gone') ? void response.writeHead(404).end() : { body },
  )
  const stores = createSqliteStores({ path: ':memory:' })
  const studio = new Studio([new AgentBuilder('a', scriptedModel('Hi')).build()], {
    stores,
    gateway: api.fence,
  })
  onTestFinished(async () => void (await Promise.all([studio.close(), api.close()])))
  const { url } = await studio.start({ port: 0, log: false, handleSignals: false })
  const cwd = project()
  const read = (file = FILE) => JSON.parse(readFileSync(join(cwd, file), 'utf8'))
  const edit = (changes: object) =>
    save(cwd, { [FILE]: JSON.stringify({ ...read(), definition: { ...read().definition, ...changes } }) })
  const params = [{ name: 'id' }, { name: 'code' }, { name: 'count', type: 'integer' }]
  const tools = [
    { name: 'order', description: 'Order', method: 'POST', url: `${api.url}/orders/{id}`, params },
  ]
  return { api, url, cwd, read, edit, tools, client: createStudioClient({ baseUrl: url }) }
}

test('takes an agent from new to production', async () => {
  const { api, url, cwd, edit, tools } = await setUp()
  const studio = (...args: string[]) => greenroom(cwd, 'studio', ...args, '--url', url)

  expect(await studio('new', 'desk')).toEqual({ code: 0, out: 'Made desk, release 1 in sandbox.\n', err: '' })
  await studio('pull', 'desk')
  edit({ tools })
  const tried = await studio('try', 'desk', 'order', 'id=gone', 'code=42', 'count=2', '--file', FILE)
  expect(tried).toMatchObject({ code: 1, out: expect.stringMatching(/^POST https.*\n404 in \d+ ms/) })
  expect(JSON.parse(api.requests[0]?.body ?? '')).toEqual({ code: '42', count: 2 })

  expect(JSON.parse((await studio('push', 'desk', '--json', '--note', 'Orders')).out)).toMatchObject({
    release: 2,
    note: 'Orders',
  })
  expect((await studio('deploy', 'desk', '--release', '2')).out).toBe(
    'Deployed desk, release 1 in production.\n',
  )
  expect(JSON.parse((await studio('--prod', '--json')).out).agents).toMatchObject([
    { name: 'desk', env: 'production' },
  ])
  expect(await studio('list', '--org', 'nobody')).toMatchObject({
    code: 2,
    err: expect.stringContaining('nobody'),
  })
})

test('an assistant has the same verbs, and no edit is lost on either side', async () => {
  const { url, cwd, read, edit, tools, client } = await setUp()
  const { text } = await assistant(cwd, '--url', url)
  const studio = (verb: string, more = {}) => text('studio', { verb, name: 'desk', ...more })

  await studio('new')
  await studio('pull')
  edit({ instructions: 'Mine', tools })
  await expect(studio('pull')).rejects.toThrow('has edits that were not pushed')
  await client.saveHostedAgent({ name: 'desk', definition: { instructions: 'Theirs' } })
  await expect(studio('push')).rejects.toThrow('at release 2 by operator')
  expect(read().definition.instructions).toBe('Mine')
  await studio('pull', { out: 'theirs.json' })
  expect(read('theirs.json').definition.instructions).toBe('Theirs')

  expect(await studio('push', { force: true })).toBe('Saved desk, release 3 in sandbox.')
  expect(await studio('push')).toMatch(/^Nothing changed/)
  await studio('pull', { out: 'theirs.json' })
  expect(read('theirs.json')).toEqual(read())
  expect(await studio('try', { tool: 'order', arguments: { id: '7', code: 'a', count: 1 } })).toMatch(
    /\n200 in/,
  )

  save(cwd, { [FILE]: '{\n"half": typed' })
  await expect(studio('pull')).rejects.toThrow('has edits')
  await expect(studio('pull', { out: '../outside.json' })).rejects.toThrow('It must be inside')
  await expect(studio('deploy', { force: true })).rejects.toThrow('deploy does not take force.')

  await studio('code', { out: 'code' })
  expect(existsSync(join(cwd, 'code/vendor/greenroom/agent-nocode/dist'))).toBe(true)
  await expect(studio('code', { out: 'code' })).rejects.toThrow('exists')
  await studio('code')
  const zipped = Object.keys(unzipSync(readFileSync(join(cwd, 'desk.zip'))))
  expect(zipped).toEqual(expect.arrayContaining(['agents.ts', 'vendor/greenroom/studio/package.json']))
})

test('reads a definition as editors save it, and says what is wrong with one that it cannot', async () => {
  const text = '\uFEFF{\r\n  "instructions": "Olá"\r\n}\r\n'
  const cwd = project({
    utf8: text,
    utf16: Buffer.from(text, 'utf16le'),
    latin1: Buffer.from(text.slice(1), 'latin1'),
    comma: text.replace('á"', 'á",'),
  })
  const read = (file: string) => readDefinitionFile(join(cwd, file))
  for (const file of ['utf8', 'utf16']) expect((await read(file)).definition).toEqual({ instructions: 'Olá' })
  await expect(read('latin1')).rejects.toThrow('Save it as UTF-8.')
  await expect(read('comma')).rejects.toThrow('on line 3.')
})
