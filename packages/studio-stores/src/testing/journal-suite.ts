import { textOf, userMessage } from '@greenroom/studio-types/views'
import { expect, it } from 'vitest'
import type { Open } from './databases.ts'
import { AWKWARD, advance, CONFLICT, event, ids, newSession, reply, runRecord, start } from './fixtures.ts'

export function journalSuite(open: Open): void {
  it('gives back a run and its events unchanged, on another connection', async () => {
    const first = start('run', { title: AWKWARD, targetId: AWKWARD, metadata: { note: AWKWARD } })
    const events = [reply('run', 2, AWKWARD, 1), event('run', 3, { type: 'run_end', status: 'completed' })]
    const last = advance('run', { ...first.run, status: 'completed', lastSeq: 3, endedAt: 103.5 }, { events })
    const writer = open().runs
    await Promise.all([writer.write(first), writer.write(last)])

    const { runs } = open()
    expect(await runs.get('run')).toEqual(last.run)
    expect(await runs.events('run')).toEqual([...first.events, ...events])
    expect(await runs.events('run', { after: 1, limit: 1 })).toEqual([events[0]])
    expect(await runs.events('run', { after: Number.MAX_SAFE_INTEGER })).toEqual([])
    expect(ids(await runs.list({ limit: 5, targetId: AWKWARD }))).toEqual(['run'])
    expect(await runs.get(AWKWARD)).toBeUndefined()
  })

  it('keeps one thread for a session, and one for each other run', async () => {
    const stores = open()
    const { runs } = stores
    const nested = runRecord('nested', { parentId: 'chat', rootId: 'chat' })
    const events = [reply('nested', 2, 'Inner', 0), reply('chat', 3, 'Outer', 1)]
    await runs.write(start('chat', {}, await newSession(stores, 'session')))
    await runs.write(advance('chat', { sessionId: 'session' }, { events, children: [nested] }))

    expect((await runs.messages('session', 9)).map(textOf)).toEqual(['Hello', 'Outer'])
    expect((await runs.messages('session', 1)).map(textOf)).toEqual(['Hello'])
    expect((await runs.messages('nested', 9)).map(textOf)).toEqual(['Inner'])
    expect(await runs.events('chat', { after: 1 })).toEqual(events)
    expect(await runs.get('nested')).toEqual(nested)
  })

  it('stores supplied history from position 0, and leaves a refused prompt out of it', async () => {
    const { runs } = open()
    const history = [userMessage('One'), userMessage('Two')]
    const refused = { kind: 'agent', targetId: 'support', message: userMessage('No'), blocked: true } as const
    const events = [event('run', 1, { type: 'run_start', ...refused })]
    await runs.write({ ...start('run'), events, create: { lease: { owner: 'a', until: 1 }, history } })
    expect(await runs.messages('run', 9)).toEqual(history)
    expect(await runs.events('run')).toEqual(events)
  })

  it('shares a setup between runs, and replaces drafts', async () => {
    const { runs } = open()
    const setup = { instructions: AWKWARD, documents: [], tools: [] }
    const setups = new Map([['hash', setup]])
    const draft = (text: string) => [{ runId: 'a', turn: 1, reasoning: '', text }]
    await runs.write({ ...start('a'), setups, drafts: draft('He') })
    await runs.write({ ...start('b'), setups })
    expect(await runs.setup('hash')).toEqual(setup)

    await runs.write(advance('a', {}, { drafts: draft('Hello') }))
    await runs.write(advance('a', {}))
    expect(await runs.drafts('a')).toEqual(draft('Hello'))
    await runs.write(advance('a', {}, { drafts: [] }))
    expect(await runs.drafts('a')).toEqual([])
  })

  it('finds the newest run with a trace id', async () => {
    const { runs } = open()
    for (const id of ['old', 'new']) await runs.write(start(id, { traceId: 'trace' }))
    expect(await runs.getByTraceId('trace')).toMatchObject({ id: 'new' })
    expect(await runs.getByTraceId('other')).toBeUndefined()
  })

  it('keeps nothing of a write that fails, and all of those beside it', async () => {
    const stores = open()
    const { runs } = stores
    await runs.write(start('taken'))
    const broken = start('broken')
    broken.events.push(...broken.events)
    const writes = [start('a'), broken, start('b'), start('taken'), advance('missing', {}), start('c')]
    const outcomes = await Promise.allSettled(writes.map((write) => runs.write(write)))

    const stored = { status: 'fulfilled' }
    const conflict = { reason: CONFLICT }
    expect(outcomes).toMatchObject([stored, { status: 'rejected' }, stored, conflict, conflict, stored])
    expect(ids(await runs.list({ limit: 9 }))).toEqual(['c', 'b', 'a', 'taken'])
    expect(await runs.events('broken')).toEqual([])
    expect(await stores.counts()).toEqual({ agent: 4 })
  })

  it('commits what is queued when it closes, and refuses what comes later', async () => {
    const stores = open()
    await Promise.all([stores.runs.write(start('run')), stores.close()])
    await expect(stores.runs.write(start('late'))).rejects.toThrow()
    expect(ids(await open().runs.list({ limit: 9 }))).toEqual(['run'])
  })

  it('can be opened by several processes at once', async () => {
    await Promise.all(['a', 'b', 'c', 'd'].map((id) => open().runs.write(start(id))))
    expect(await open().counts()).toEqual({ agent: 4 })
  })
}
