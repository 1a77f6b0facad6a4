import { AgentBuilder } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { expect, it } from 'vitest'
import { press } from './harness/chat.ts'
import { startStudio } from './harness/studio.ts'

const agentId = 'support'
const start = () => startStudio([new AgentBuilder(agentId, scriptedModel('On its way.')).build()])

it('finds, reads, renames and deletes a session', async () => {
  const { client, open } = await start()
  for (const message of ['Where is my parcel?', 'Change my address']) {
    await client.runAgent({ agentId, sessionId: (await client.createSession({ agentId })).id, message })
  }
  const page = await open('/sessions')
  const rows = page.getByRole('region', { name: 'Sessions' }).getByRole('link')
  await expect.poll(() => rows.count()).toBe(2)
  await page.getByRole('searchbox').fill('parc')
  await expect.poll(() => rows.count()).toBe(1)
  await page.reload()
  await rows.click()
  await page.getByText('On its way.').waitFor()
  await page.getByRole('tab', { name: 'Log' }).click()
  await page.getByText('run.completed').waitFor()

  await press(page, 'Rename')
  await page.getByLabel('Title').fill('Lost parcel')
  await page.keyboard.press('Enter')
  await page.getByRole('heading', { name: 'Lost parcel' }).waitFor()
  await press(page, 'Delete')
  await press(page.getByRole('dialog'), 'Delete')
  await expect.poll(() => rows.allInnerTexts()).toEqual([expect.stringContaining('Change my address')])
})

it('scrolls to the oldest of many sessions while drawing only those in view', async () => {
  const { client, open } = await start()
  await client.createSession({ agentId, title: 'The oldest' })
  for (let index = 0; index < 120; index++) await client.createSession({ agentId, title: `Session ${index}` })
  const page = await open('/sessions')
  const rows = page.getByRole('region', { name: 'Sessions' }).getByRole('link')
  await rows.first().hover()
  await expect
    .poll(async () => {
      await page.mouse.wheel(0, 2000)
      return page.getByText('The oldest').isVisible()
    })
    .toBe(true)
  expect(await rows.count()).toBeLessThan(60)
})
