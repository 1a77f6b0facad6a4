import { mkdtemp, readdir, readFile, rm, stat } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createSqliteStores } from '@greenroom/studio-stores'
import { testDatabases, useDatabase } from '@greenroom/studio-stores/testing'
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { refusal, refused, SECRET_KEY, startControl, withToken } from './harness.ts'

const token = { name: 'TOKEN', value: 'a-secret-value' }

beforeEach(() => {
  vi.stubEnv('GREENROOM_SECRET_KEY', '')
  return () => void vi.unstubAllEnvs()
})

it('makes a private key file on first need, and stores no secret or key as it is', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'greenroom-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  const path = join(folder, 'studio.db')
  const start = () => startControl({ stores: createSqliteStores({ path }) })
  const [a, b] = [await start(), await start()]
  const { sandbox } = a
  await a.control.secrets(sandbox)
  expect(await readdir(folder)).not.toContain('studio.db.key')

  await Promise.all([
    a.api.setSecret(token, sandbox),
    b.api.setSecret({ name: 'OTHER', value: 'x' }, sandbox),
  ])
  const { key } = await a.api.createKey({ name: 'CI', env: 'both', scopes: ['app'] }, sandbox)
  const { secret } = await a.api.getSigningSecret({}, sandbox)
  await Promise.all([a.close(), b.close()])
  expect(await readdir(folder)).toEqual(['studio.db', 'studio.db.key'])
  expect((await stat(`${path}.key`)).mode & 0o777).toBe(0o600)
  const bytes = await readFile(path)
  expect(bytes.includes('TOKEN')).toBe(true)
  for (const text of [token.value, key, secret]) expect(bytes.includes(text)).toBe(false)
  expect(await (await start()).control.secrets(sandbox)).toEqual({ OTHER: 'x', TOKEN: token.value })

  const text = await readFile(`${path}.key`, 'utf8')
  await rm(`${path}.key`)
  await expect((await start()).control.secrets(sandbox)).rejects.toThrow('studio.db.key, is missing')
  vi.stubEnv('GREENROOM_SECRET_KEY', text)
  expect(await (await start()).control.secrets(sandbox)).toHaveProperty('TOKEN', token.value)
})

it.each([{ org: 'acme' }, { env: 'production' as const }, { name: 'OTHER' }])(
  'does not open a secret that was copied to %j',
  async (elsewhere) => {
    const { api, control, stores, sandbox } = await startControl()
    await api.setSecret(token, sandbox)
    const [record] = await stores.control.records('secret')
    const copy = { org: 'default', env: sandbox.env, name: 'TOKEN', ...elsewhere }
    await stores.control.change(async (tx) => record && tx.put('secret', copy, record.value))
    await expect(control.secrets(copy)).rejects.toThrow('another key')
  },
)

it.each([
  [{ name: 'token' }, 'capitals'],
  [{ name: 'GREENROOM_TOKEN' }, 'reserved'],
  [{ value: ' ' }, 'empty'],
  [{ value: 'two\nlines' }, 'one line'],
  [{ value: 'x'.repeat(16_385) }, '16 KB'],
])('refuses bad secret %#', async (change, words) => {
  const { api, sandbox } = await startControl()
  expect(await refusal(() => api.setSecret({ ...token, ...change }, sandbox))).toMatchObject(
    refused('bad_request', words),
  )
})

it('keeps a secret that a stopped agent or a phone number uses', async () => {
  const { api, stores, sandbox } = await startControl()
  await api.setSecret(token, sandbox)
  await api.createHostedAgent({ name: 'desk', definition: withToken() }, sandbox)
  await api.stopHostedApp({ name: 'desk' }, sandbox)
  const remove = () => api.deleteSecret(token, sandbox)
  expect(await refusal(remove)).toMatchObject(refused('conflict', 'desk'))
  await api.removeHostedApp({ name: 'desk' }, sandbox)
  const number = { ...sandbox, name: '+14155550100' }
  await stores.control.change((tx) => tx.put('number', number, { agent: 'desk', secret: 'TOKEN' }))
  expect(await refusal(remove)).toMatchObject(refused('conflict', number.name))
  await stores.control.change((tx) => tx.delete('number', number))
  expect(await remove()).toEqual({ secrets: [] })
  expect(await refusal(remove)).toMatchObject({ code: 'not_found' })
})

it('refuses a short key', async () => {
  await expect(startControl({ secretKey: 'short' })).rejects.toThrow('at least 32 characters')
})

describe.each(testDatabases())('on %s', (kind, createDatabase) => {
  const open = useDatabase(createDatabase)

  it('says that the key is wrong, and lets the secret be set again', async () => {
    const first = await startControl({ stores: open(), secretKey: SECRET_KEY })
    await first.api.setSecret(token, first.sandbox)
    const { api, control, sandbox } = await startControl({ stores: open(), secretKey: `${SECRET_KEY}!` })
    await expect(control.secrets(sandbox)).rejects.toThrow('"TOKEN" was encrypted with another key')
    await api.setSecret(token, sandbox)
    expect(await control.secrets(sandbox)).toEqual({ TOKEN: token.value })
  })

  if (kind === 'PostgreSQL') {
    it('asks for a key only when something must be encrypted', async () => {
      const { api, control, sandbox } = await startControl({ stores: open() })
      await api.createHostedAgent({ name: 'desk' }, sandbox)
      expect(await control.secrets(sandbox)).toEqual({})
      const definition = { instructions: 'Help.', collect: { send_to: 'https://example.com' } }
      const noKey = refused('unsupported_capability', 'Set GREENROOM_SECRET_KEY')
      expect(await refusal(() => api.setSecret(token, sandbox))).toMatchObject(noKey)
      expect(await refusal(() => api.saveHostedAgent({ name: 'desk', definition }, sandbox))).toMatchObject(
        noKey,
      )
    })
  }
})
