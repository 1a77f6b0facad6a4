import { AgentBuilder } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { expect, it } from 'vitest'
import { type Audit, LOOKS, startAudit } from './harness/audit.ts'
import { press } from './harness/chat.ts'
import { routes } from './harness/routes.ts'
import { startStudio } from './harness/studio.ts'

const STILL = { reducedMotion: 'reduce' } as const
const gateway = { model: scriptedModel('Hello.'), secretKey: 'a-key-for-these-tests-only-0123456789' }

/** These are drawn from what the console loaded at its start. */
const ASK_NOTHING = ['/compare', '/inbox', '/pipelines']

/** These states share most of their markup, so the looks take turns instead of doubling the time. */
async function inTurns<T>(
  audit: Audit,
  items: readonly T[],
  check: (item: T) => Promise<void>,
): Promise<void> {
  for (const [turn, look] of LOOKS.entries()) {
    await audit.wear(look)
    for (const item of items.filter((_, index) => index % LOOKS.length === turn)) await check(item)
  }
}

it('has no serious axe finding in an empty Studio, whose Playground leads to New agent', async () => {
  const page = await (await startStudio([], { gateway })).open('/', STILL)
  const audit = await startAudit(page)
  const lists = (await routes()).filter((route) => !route.includes('['))
  await inTurns(audit, lists, async (path) => {
    await audit.visit(path)
    await audit.check(path, 'main')
  })
  expect(audit.faults).toEqual([])

  await audit.visit('/playground')
  await page.getByRole('link', { name: 'New agent' }).click()
  await page.getByRole('dialog', { name: 'New agent' }).waitFor()
})

it('says that the API fails, with no serious axe finding', async () => {
  const agent = new AgentBuilder('x', gateway.model).build()
  const page = await (await startStudio([agent], { gateway })).open('/inbox', STILL)
  const audit = await startAudit(page)
  await audit.settle()
  const message = 'The database is locked.'
  let isDown = false
  await page.route('**/*', (route) => {
    if (route.request().resourceType() !== 'fetch') return route.continue()
    if (isDown) return route.abort()
    return route.fulfill({ status: 500, json: { error: { code: 'internal_error', message } } })
  })
  const paths = (await routes())
    .filter((route) => !ASK_NOTHING.includes(route))
    .map((route) => route.replaceAll(/\[\w+\]/g, 'x'))
  const seen = new Set<string>()
  await inTurns(audit, paths, async (path) => {
    await audit.visit(path)
    const text = (await page.locator('main > :not(header)').allInnerTexts()).join()
    expect(text, path).toContain(message)
    // Most pages show the same error under their header, and axe need see it only once in each look.
    const state = `${page.viewportSize()?.width} ${text}`
    if (!seen.has(state)) await audit.check(path, 'main')
    seen.add(state)
  })
  expect(audit.faults).toEqual([])

  isDown = true
  await page.reload()
  await page.getByText('The Studio is not answering').waitFor()
  const down = await startAudit(page)
  await down.check('With no API')
  expect(down.faults).toEqual([])
})

it('says so when only one request of a page fails', async () => {
  const { client, open, url } = await startStudio([new AgentBuilder('x', gateway.model).build()])
  const { id } = await client.createSession({ agentId: 'x' })
  const page = await open('/inbox')
  const message = 'The database is locked.'
  await page.route(/\/(runs|sessions)\?/, (route) =>
    route.fulfill({ status: 500, json: { error: { code: 'internal_error', message } } }),
  )
  for (const path of ['/playground', `/playground/${id}`]) {
    await page.goto(url + path)
    await page.getByRole('alert').getByText(message).waitFor()
  }
  await page.keyboard.press('Control+k')
  await page.getByRole('dialog').getByRole('combobox').fill('parcel')
  await page.getByRole('dialog').getByText(message).waitFor()
})

it('has no serious axe finding in an open dialog', async () => {
  const agent = new AgentBuilder('support', gateway.model).build()
  const { client, open } = await startStudio([agent], { gateway })
  const { id: sessionId } = await client.createSession({ agentId: agent.id })
  await Promise.all([
    client.runAgent({ agentId: agent.id, sessionId, message: 'Hello' }),
    // Long enough for the changes in Deploy to scroll.
    client.createHostedAgent({ name: 'desk', definition: { instructions: 'Be brief.\n'.repeat(14) } }),
    client.createKey({ name: 'website', env: 'sandbox', scopes: ['talk'] }),
    client.setSecret({ name: 'TOKEN', value: 'the-token-of-the-carrier' }),
    // A second org unfolds the list of orgs.
    client.saveOrg({ name: 'acme', quotas: {} }),
  ])
  const page = await open('/inbox', STILL)
  const audit = await startAudit(page)
  const dialog = page.getByRole('dialog')
  async function checkDialog(label: string) {
    await dialog.waitFor()
    await audit.settle()
    await audit.check(label, '[role=dialog]')
  }
  async function close() {
    await page.keyboard.press('Escape')
    await dialog.waitFor({ state: 'detached' })
  }

  const dialogs = [
    ['/builder', 'New agent'],
    ['/builder/desk', 'Deploy'],
    ['/builder/desk?tab=tools', 'Paste a curl command'],
    ['/keys', 'New key'],
    ['/keys', 'Revoke'],
    ['/keys', 'New org'],
    ['/secrets', 'New secret'],
    ['/secrets', 'Delete TOKEN'],
    ['/numbers', 'Add a number'],
    ['/apps', 'Remove desk'],
    [`/sessions/${sessionId}`, 'Rename'],
    [`/sessions/${sessionId}`, 'Delete'],
    [`/playground/${sessionId}`, 'Edit and rerun'],
  ] as const
  await inTurns(audit, dialogs, async ([path, name]) => {
    await audit.visit(path)
    await page.getByRole('button', { name, exact: true }).last().click()
    await checkDialog(name)
    await close()
  })

  await page.keyboard.press('Control+k')
  await checkDialog('The palette')
  await page.keyboard.press('ArrowDown')
  expect(await dialog.getByRole('combobox').getAttribute('aria-activedescendant')).toBe(
    await dialog.getByRole('option', { name: 'Inbox', selected: true }).getAttribute('id'),
  )
  await dialog.getByRole('combobox').fill('no such thing')
  await dialog.getByText('Nothing matches.').waitFor()
  await checkDialog('The empty palette')
  await close()

  await audit.visit('/builder?new=1')
  await dialog.getByLabel('Name').fill('desk')
  await press(dialog, 'Make the agent')
  await dialog.getByRole('alert').waitFor()
  await checkDialog('A refused form')
  expect(audit.faults).toEqual([])
})
