import { scriptedModel } from '@greenroom/agent-core/testing'
import { startTestApi } from '@greenroom/agent-nocode/testing'
import { testDatabases, useDatabase } from '@greenroom/studio-stores/testing'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { refusal, refused, SECRET_KEY, saying, startControl, withToken } from './harness.ts'

const name = 'desk'
const models = {
  providers: [{ id: 'test', createCompletionModel: () => scriptedModel(() => 'Hi') }],
  agents: { 'desk@production': { allowed: ['test:large'] } },
}

describe('releases', () => {
  it('makes one for each save that changes something, and refuses a stale save', async () => {
    const { api, control, sandbox, onChange } = await startControl()
    expect(await api.createHostedAgent({ name }, sandbox)).toMatchObject({ release: 1, author: 'operator' })
    const save = (text: string, based_on?: number) =>
      api.saveHostedAgent({ name, definition: saying(text), based_on }, sandbox)
    expect(await save('Two', 1)).toMatchObject({ release: 2 })
    expect(await save('Two')).toMatchObject({ release: 2 })
    const revision = await control.revision()
    expect(await refusal(() => save('Three', 1))).toMatchObject(refused('conflict', 'the newest is 2'))
    expect(await control.revision()).toBe(revision)
    expect(await api.rollBackHostedApp({ name, release: 1 }, sandbox)).toMatchObject({
      release: 3,
      note: 'Rolled back to release 1',
    })
    expect(await control.revision()).toBeGreaterThan(revision)
    expect(await api.getReleaseSource({ name, release: '2' }, sandbox)).toMatchObject(saying('Two'))
    expect(await refusal(() => api.getReleaseSource({ name, release: '9' }, sandbox))).toMatchObject(
      refused('not_found', 'no release 9'),
    )
    expect(onChange).toHaveBeenLastCalledWith({ org: 'default', env: 'sandbox', name })
  })

  it.each(['', 'Desk', 'a--b', '-a', 'a@acme.sandbox', 'a\n', 'a'.repeat(41)])(
    'refuses the name %j',
    async (name) => {
      const { api, sandbox } = await startControl()
      expect(await refusal(() => api.createHostedAgent({ name }, sandbox))).toMatchObject({
        code: 'bad_request',
      })
      expect(await refusal(() => api.saveOrg({ name }, sandbox))).toMatchObject({ code: 'bad_request' })
    },
  )

  it('gives a name to one agent', async () => {
    const { api, sandbox } = await startControl()
    await api.createHostedAgent({ name }, sandbox)
    for (const taken of [name, 'coded'])
      expect(await refusal(() => api.createHostedAgent({ name: taken }, sandbox))).toMatchObject({
        code: 'conflict',
      })
  })

  it('checks the definition on create, save, deploy, try and rollback', async () => {
    const { api, sandbox } = await startControl()
    const definition = withToken()
    await api.setSecret({ name: 'TOKEN', value: 'secret-value' }, sandbox)
    await api.createHostedAgent({ name, definition }, sandbox)
    const deployed = await refusal(() => api.deployHostedAgent({ name }, sandbox))
    await api.saveHostedAgent({ name, definition: saying('No tools') }, sandbox)
    await api.deleteSecret({ name: 'TOKEN' }, sandbox)
    const errors = await Promise.all([
      refusal(() => api.createHostedAgent({ name: 'other', definition }, sandbox)),
      refusal(() => api.saveHostedAgent({ name, definition }, sandbox)),
      refusal(() => api.tryHostedTool({ name, tool: 'look', definition }, sandbox)),
      refusal(() => api.rollBackHostedApp({ name, release: 1 }, sandbox)),
    ])
    const details = { path: ['tools', 0, 'headers', 0, 'value'] }
    for (const error of errors) expect(error).toMatchObject({ ...refused('bad_request', 'TOKEN'), details })
    expect(deployed).toMatchObject({ ...refused('bad_request', 'production'), details })
  })

  it("tries a tool with the env's secret, and shows it nowhere", async () => {
    const server = await startTestApi(({ headers }) => ({ got: headers.authorization }))
    onTestFinished(server.close)
    const { api, sandbox } = await startControl(server.fence)
    await api.setSecret({ name: 'TOKEN', value: ' secret-value\r\n' }, sandbox)
    await api.createHostedAgent({ name, definition: withToken(server.url) }, sandbox)
    const result = await api.tryHostedTool({ name, tool: 'look' }, sandbox)
    expect(server.requests[0]?.headers.authorization).toBe('Bearer secret-value')
    expect(result).toMatchObject({ status: 200, body: { got: 'Bearer ***' } })
    expect(JSON.stringify(result)).not.toContain('secret-value')
  })
})

describe('deploys and settings', () => {
  it('copies a release with the settings, or neither', async () => {
    const { api, control, sandbox, production } = await startControl({ models })
    await api.createHostedAgent({ name, definition: saying('One') }, sandbox)
    await api.saveHostedAgent({ name, definition: saying('Two') }, sandbox)
    await api.saveAgentSettings({ name, settings: { model: 'test:small' } }, sandbox)
    expect(await refusal(() => api.deployHostedAgent({ name }, sandbox))).toMatchObject(
      refused('bad_request', 'may not use test:small'),
    )
    expect(await api.listHostedAgents({}, production)).toEqual({ agents: [] })

    const settings = { model: 'test:large', timezone: 'Europe/Madrid' }
    await api.saveAgentSettings({ name, settings }, sandbox)
    expect(await api.deployHostedAgent({ name }, sandbox)).toMatchObject({
      env: 'production',
      release: 1,
      note: 'Sandbox release 2',
    })
    await api.saveAgentSettings({ name, settings: {} }, sandbox)
    expect(await api.getAgentSettings({ name }, production)).toEqual({ settings, version: 1 })
    expect(await control.running({ ...production, name })).toMatchObject([{ model: 'test:large' }])
    expect(await control.running({ ...sandbox, name })).toMatchObject([{ model: undefined }])
  })

  it('deploys nothing if the settings have changed since they were reviewed', async () => {
    const { api, sandbox, production } = await startControl()
    await api.createHostedAgent({ name }, sandbox)
    await api.saveAgentSettings({ name, settings: { memory: true } }, sandbox)
    const deploy = (settings_version: number) => api.deployHostedAgent({ name, settings_version }, sandbox)
    expect(await refusal(() => deploy(0))).toMatchObject({ code: 'conflict', details: { version: 1 } })
    expect(await api.listHostedAgents({}, production)).toEqual({ agents: [] })
    expect(await deploy(1)).toMatchObject({ release: 1 })
  })

  it('deploys only from the sandbox, for a caller of both envs', async () => {
    const { api, sandbox, production } = await startControl()
    await api.createHostedAgent({ name }, sandbox)
    const limited = { ...sandbox, mayDeploy: false }
    expect(await refusal(() => api.deployHostedAgent({ name }, limited))).toMatchObject({ code: 'forbidden' })
    expect(await refusal(() => api.deployHostedAgent({ name }, production))).toMatchObject({
      code: 'bad_request',
    })
  })

  it.each([
    [{ model: 'other:large' }, 'no model provider "other"'],
    [{ timezone: 'Madrid' }, 'Europe/Madrid'],
    [{ language: 'es_ES' }, 'es-ES'],
    [{ judges: [{ name: 'Tone', question: 'Which?', answer: 'choice' as const }] }, 'two choices'],
  ])('refuses the settings %j', async (settings, words) => {
    const { api, sandbox } = await startControl({ models })
    expect(await refusal(() => api.saveAgentSettings({ name, settings }, sandbox))).toMatchObject(
      refused('bad_request', words),
    )
  })

  it('refuses settings that were edited from an older version', async () => {
    const { api, sandbox } = await startControl()
    const save = () =>
      api.saveAgentSettings({ name: 'coded', settings: { memory: true }, if_version: 0 }, sandbox)
    expect(await save()).toMatchObject({ version: 1 })
    expect(await refusal(save)).toMatchObject({ code: 'conflict', details: { version: 1 } })
  })
})

describe('hosted apps', () => {
  it('counts stopped apps against the quota of each env', async () => {
    const { api, control, sandbox, production } = await startControl()
    await api.saveOrg({ name: 'default', quotas: { hosted_apps: 1 } }, sandbox)
    await api.createHostedAgent({ name }, sandbox)
    await api.stopHostedApp({ name }, sandbox)
    expect(await control.running()).toEqual([])
    expect(await api.listHostedApps({}, sandbox)).toMatchObject({
      apps: [{ stopped: true, live_release: null }],
    })
    const full = { code: 'quota_exceeded', details: { quota: 'hosted_apps', used: 1, limit: 1 } }
    expect(await refusal(() => api.createHostedAgent({ name: 'second' }, sandbox))).toMatchObject(full)

    await api.createHostedAgent({ name: 'other' }, production)
    expect(await refusal(() => api.deployHostedAgent({ name }, sandbox))).toMatchObject(full)
    await api.removeHostedApp({ name: 'other' }, production)
    await api.deployHostedAgent({ name }, sandbox)
    expect(await api.deployHostedAgent({ name }, sandbox)).toMatchObject({ release: 2 })
  })

  it("reports a month's usage", async () => {
    const { api, sandbox } = await startControl()
    vi.setSystemTime('2026-12-31T23:59:50Z')
    onTestFinished(() => void vi.useRealTimers())
    await api.createHostedAgent({ name }, sandbox)
    vi.setSystemTime('2027-01-01T00:00:05Z')
    await api.removeHostedApp({ name }, sandbox)
    expect(await api.getHostedUsage({ month: '2026-12' }, sandbox)).toEqual({
      since: '2026-12-01',
      until: '2027-01-01',
      rows: [{ org: 'default', env: 'sandbox', name, day: '2026-12-31', seconds: 10 }],
    })
    expect(await api.getHostedUsage({}, sandbox)).toMatchObject({ rows: [{ day: '2027-01-01', seconds: 5 }] })
  })
})

describe.each(testDatabases())('two gateways on %s', (_kind, createDatabase) => {
  const open = useDatabase(createDatabase)

  it('let only one of two racing changes through', async () => {
    const start = () => startControl({ stores: open(), secretKey: SECRET_KEY })
    const [{ api: a, sandbox }, { api: b }] = [await start(), await start()]
    const winners = async (...changes: unknown[]) =>
      (await Promise.allSettled(changes)).filter(({ status }) => status === 'fulfilled').length

    await a.saveOrg({ name: 'default', quotas: { hosted_apps: 2 } }, sandbox)
    expect(await winners(...[a, b].map((api) => api.createHostedAgent({ name }, sandbox)))).toBe(1)
    expect(
      await winners(...[a, b].map((api, n) => api.createHostedAgent({ name: `last-${n}` }, sandbox))),
    ).toBe(1)
    const saves = [a, b].map((api, n) =>
      api.saveHostedAgent({ name, definition: saying(`${n}`), based_on: 1 }, sandbox),
    )
    expect(await winners(...saves)).toBe(1)
    await a.setSecret({ name: 'TOKEN', value: 'value' }, sandbox)
    const using = a.saveHostedAgent({ name, definition: withToken() }, sandbox)
    expect(await winners(using, b.deleteSecret({ name: 'TOKEN' }, sandbox))).toBe(1)
  })
})
