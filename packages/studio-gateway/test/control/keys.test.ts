import { testDatabases, useDatabase } from '@greenroom/studio-stores/testing'
import { describe, expect, it } from 'vitest'
import { refusal, refused, startControl } from './harness.ts'

it('ties a key to its org and its envs', async () => {
  const { api, control, sandbox } = await startControl()
  expect(await refusal(() => control.identify({ org: 'acme' }))).toMatchObject({ code: 'not_found' })
  await api.saveOrg({ name: 'acme' }, sandbox)
  expect(await api.listOrgs({}, sandbox)).toMatchObject({ orgs: [{ name: 'default' }, { name: 'acme' }] })
  const acme = await control.identify({ org: 'acme' })
  const live = await api.createKey({ name: 'Server', env: 'production', scopes: ['talk'] }, acme)
  const user = await api.createKey({ name: 'Laptop', env: 'both', scopes: ['app'] }, acme)
  expect([live.key, user.key]).toEqual([
    expect.stringMatching(/^gr_live_/),
    expect.stringMatching(/^gr_user_/),
  ])

  expect(await control.identify({ key: user.key })).toMatchObject({
    org: 'acme',
    env: 'sandbox',
    mayDeploy: true,
  })
  expect(await control.identify({ key: user.key, env: 'production' })).toMatchObject({ env: 'production' })
  const { key } = live
  expect(await control.identify({ key })).toMatchObject({
    env: 'production',
    author: 'Server',
    mayDeploy: false,
  })
  await expect(control.identify({ key, env: 'sandbox' })).rejects.toMatchObject({ code: 'forbidden' })
  await expect(control.identify({ key, org: 'default' })).rejects.toMatchObject({ code: 'forbidden' })
  await expect(control.identify({ key, env: 'prod' })).rejects.toMatchObject({ code: 'bad_request' })
})

it('gives a key no power over one that opens more', async () => {
  const { api, control, sandbox } = await startControl()
  const { key } = await api.createKey({ name: 'Keys', env: 'sandbox', scopes: ['keys', 'talk'] }, sandbox)
  const wider = await api.createKey({ name: 'Wider', env: 'sandbox', scopes: ['app'] }, sandbox)
  const live = await api.createKey({ name: 'Live', env: 'production', scopes: ['talk'] }, sandbox)
  const holder = await control.identify({ key })

  expect(await refusal(() => api.createKey(wider, holder))).toMatchObject(refused('forbidden', 'scope app'))
  for (const env of ['production', 'both'] as const)
    expect(await refusal(() => api.createKey({ ...live, env }, holder))).toMatchObject(
      refused('forbidden', env),
    )
  expect(await refusal(() => api.revokeKey({ keyId: wider.id }, holder))).toMatchObject({ code: 'forbidden' })
  expect(await refusal(() => api.revokeKey({ keyId: live.id }, holder))).toMatchObject({ code: 'not_found' })
  expect(await api.createKey({ ...live, env: 'sandbox' }, holder)).toMatchObject({ created_by: 'Keys' })
  expect(JSON.stringify(await api.listKeys({}, sandbox))).not.toContain(key)
})

describe.each(testDatabases())('on %s', (_kind, createDatabase) => {
  const open = useDatabase(createDatabase)

  it('revokes a key at every gateway', async () => {
    const [a, b] = [await startControl({ stores: open() }), await startControl({ stores: open() })]
    const { id, key } = await a.api.createKey({ name: 'CI', env: 'sandbox', scopes: ['app'] }, a.sandbox)
    const [here, there] = await Promise.all([a.control.identify({ key }), b.control.identify({ key })])
    await a.api.revokeKey({ keyId: id }, a.sandbox)
    await expect(b.control.identify({ key })).rejects.toMatchObject({ code: 'unauthorized' })
    await expect(a.control.admit('listSecrets', {}, here)).rejects.toMatchObject({ code: 'unauthorized' })
    await expect.poll(() => there.revoked?.aborted, { timeout: 20_000 }).toBe(true)
  })
})
