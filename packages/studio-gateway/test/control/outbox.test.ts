import { type ApiHandler, startTestApi } from '@greenroom/agent-nocode/testing'
import { testDatabases, useDatabase } from '@greenroom/studio-stores/testing'
import { Webhook } from 'standardwebhooks'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import type { Control } from '../../src/control/index.ts'
import { SECRET_KEY, startControl } from './harness.ts'

const patience = { timeout: 20_000, interval: 10 }

async function receiver(handle?: ApiHandler) {
  const server = await startTestApi(handle)
  onTestFinished(server.close)
  const results = (call: string) => ({
    agent: 'desk',
    call,
    url: server.url,
    headers: [],
    body: { call, name: 'Iñaki' },
  })
  return { ...server, results, ids: () => server.requests.map(({ headers }) => headers['webhook-id']) }
}

const reaches = (control: Control, call: string, state: object) =>
  expect.poll(() => control.delivery(call), patience).toMatchObject(state)

it('signs results as Standard Webhooks verifies them, with a secret for each env', async () => {
  const { fence, results, requests } = await receiver()
  const { api, control, sandbox, production, stores } = await startControl(fence)
  await api.setSecret({ name: 'TOKEN', value: 'a-secret-value' }, sandbox)
  await control.deliver(sandbox, {
    ...results('c'),
    headers: [{ name: 'x-token', value: '{{secrets.TOKEN}}' }],
  })
  expect(await stores.deliveries.get('c')).toBeDefined()
  await reaches(control, 'c', { status: 'delivered', attempts: 1 })

  const verify = ({ secret }: { secret: string }, index = 0) =>
    new Webhook(secret).verify(
      requests[index]?.body ?? '',
      requests[index]?.headers as Record<string, string>,
    )
  const [own, other] = [await api.getSigningSecret({}, sandbox), await api.getSigningSecret({}, production)]
  expect(verify(own)).toEqual(results('c').body)
  expect(() => verify(other)).toThrow('signature')
  expect(requests[0]?.headers['x-token']).toBe('a-secret-value')

  const replaced = await api.replaceSigningSecret({}, sandbox)
  await api.retryDelivery({ callId: 'c' }, sandbox)
  await reaches(control, 'c', { status: 'delivered', attempts: 2 })
  expect(verify(replaced, 1)).toEqual(results('c').body)
  expect(() => verify(own, 1)).toThrow('signature')
})

it('retries under one id for about a day, then shows the failure until it is sent again', async () => {
  let status = 503
  const { fence, results, ids } = await receiver((_, response) => void response.writeHead(status).end())
  const { api, control, sandbox } = await startControl(fence)
  const began = Date.now()
  vi.setSystemTime(began)
  onTestFinished(() => void vi.useRealTimers())
  for (let attempts = 1; attempts < 9; attempts++) {
    // Handing the same results over again stores nothing, but wakes the outbox.
    await control.deliver(sandbox, results('c'))
    await reaches(control, 'c', { status: 'pending', attempts, next_attempt_at: expect.any(Number) })
    vi.setSystemTime(((await control.delivery('c'))?.next_attempt_at ?? 0) * 1000 + 1)
  }
  await reaches(control, 'c', { status: 'failed', attempts: 9 })
  expect((Date.now() - began) / 3_600_000).toSatisfy((hours: number) => hours > 24 && hours < 31)
  expect(await api.listDeliveries({ status: 'failed' }, sandbox)).toMatchObject({
    deliveries: [{ call: 'c', error: expect.stringContaining('503') }],
  })

  status = 204
  await api.retryDelivery({ callId: 'c' }, sandbox)
  await reaches(control, 'c', { status: 'delivered' })
  expect(ids()).toEqual(Array(10).fill('msg_c'))
})

it('does not let a silent receiver hold up another', async () => {
  const [silent, quick] = [await receiver(() => undefined), await receiver()]
  const { control, sandbox } = await startControl(quick.fence)
  await Promise.all(
    Array.from({ length: 600 }, (_, n) => control.deliver(sandbox, silent.results(`slow${n}`))),
  )
  await control.deliver(sandbox, quick.results('c'))
  await reaches(control, 'c', { status: 'delivered' })
  expect(await control.delivery('slow599')).toMatchObject({ attempts: 0 })
})

describe.each(testDatabases())('on %s', (_kind, createDatabase) => {
  const open = useDatabase(createDatabase)

  it('posts each result from one of several gateways', async () => {
    const { fence, results, ids } = await receiver()
    const start = () => startControl({ ...fence, stores: open(), secretKey: SECRET_KEY })
    const all = [await start(), await start(), await start()] as const
    const calls = Array.from({ length: 20 }, (_, n) => `c${n}`)
    await Promise.all(
      calls.flatMap((call) => all.map(({ control, sandbox }) => control.deliver(sandbox, results(call)))),
    )
    for (const call of calls) await reaches(all[0].control, call, { status: 'delivered', attempts: 1 })
    await Promise.all(all.map(({ close }) => close()))
    expect(ids().sort()).toEqual(calls.map((call) => `msg_${call}`).sort())
  })

  it('goes on after a restart with what a stopped or a dead gateway was posting', async () => {
    let answer: object | undefined
    const { fence, results, ids } = await receiver(() => answer)
    const start = () => startControl({ ...fence, stores: open(), secretKey: SECRET_KEY })
    const first = await start()
    await first.control.deliver(first.sandbox, results('stopped'))
    await expect.poll(ids, patience).toEqual(['msg_stopped'])
    await first.close()
    const { deliveries } = open()
    await deliveries.add(first.sandbox, results('dead'), 'receiver', 0)
    await deliveries.claim(['dead'], 0, Date.now())

    answer = {}
    const { control } = await start()
    for (const call of ['stopped', 'dead']) await reaches(control, call, { status: 'delivered', attempts: 2 })
  })
})
