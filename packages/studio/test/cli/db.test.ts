import { join } from 'node:path'
import { createSqliteStores } from '@greenroom/studio-stores'
import { noUsage } from '@greenroom/studio-types'
import { expect, test } from 'vitest'
import { greenroom, project } from './harness.ts'

const DAY = 86_400_000

async function withStores(folder, use) {
  const stores = createSqliteStores({ path: join(folder, '.greenroom/studio.db') })
  return use(stores).finally(() => stores.close())
}

test('prune says what it will delete, and deletes it only when told to', async () => {
  const folder = project()
  await withStores(folder, async ({ runs }) => {
    for (const days of [31, 29]) {
      const at = Date.now() - days * DAY
      const fields = {
        kind: 'agent',
        targetId: 'a',
        status: 'completed',
        usage: noUsage,
        spanCount: 0,
        lastSeq: 0,
      }
      const run = { ...fields, id: `${days} days`, startedAt: at, endedAt: at }
      await runs.write({ run, fence: 0, events: [], create: { lease: { owner: 'test', until: 0 } } })
    }
  })
  const prune = (...args) => greenroom(folder, 'db', 'prune', '--older-than', '30d', ...args)
  const left = () =>
    withStores(folder, async ({ runs }) => (await runs.list({ limit: 9 })).items.map(({ id }) => id))

  const [dry, unasked] = await Promise.all([prune('--dry-run', '--yes'), prune()])
  expect(dry).toMatchObject({
    code: 0,
    out: expect.stringContaining('Would delete 1 run, 0 sessions and 0 calls'),
  })
  expect(unasked).toMatchObject({ code: 2, err: expect.stringContaining('Add --yes') })
  expect(await left()).toHaveLength(2)

  const { out } = await prune('--yes', '--json')
  expect(
    out
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([{ plan: { runs: 1 } }, { deleted: { runs: 1 }, rewritten: true }])
  expect(await left()).toEqual(['29 days'])
})

test.each([
  [['prune', '--older-than', '6m'], 'hours, days or weeks'],
  [['prune', '--older-than', '30d'], 'There is no Greenroom database at'],
  [['copy', 'studio.db'], 'starts with postgres://'],
])('db %j is refused', async (args, reason) => {
  expect(await greenroom(project(), 'db', ...args)).toMatchObject({
    code: 2,
    err: expect.stringContaining(reason),
  })
})
