import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { AgentBuilder } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { consoleRoot } from '@greenroom/console'
import studioHttp from '@greenroom/studio-http'
import { createStudioRuntime } from '@greenroom/studio-runtime'
import { createSqliteStores } from '@greenroom/studio-stores'
import Fastify from 'fastify'
import { expect, it, onTestFinished } from 'vitest'
import { openPage } from './harness/browser.ts'
import { press, say } from './harness/chat.ts'
import { startStudio } from './harness/studio.ts'

const agentId = 'support'
const agents = [new AgentBuilder(agentId, scriptedModel('On its way.')).build()]

it('works inside a host server under a prefix, deep links included', async () => {
  const runtime = createStudioRuntime(agents, { stores: createSqliteStores({ path: ':memory:' }) })
  const host = Fastify({ forceCloseConnections: true })
  const strays: string[] = []
  host.addHook('onRequest', async ({ url }) => {
    if (!url.startsWith('/a/b/studio')) strays.push(url)
  })
  await host.register(studioHttp, { prefix: '/a/b/studio', runtime, consoleRoot })
  const origin = await host.listen({ port: 0, host: '127.0.0.1' })
  onTestFinished(async () => {
    await host.close()
    await runtime.close()
  })

  const page = await openPage(`${origin}/a/b/studio`)
  await say(page, 'Where is it?')
  await page.getByText('On its way.').waitFor()
  await page.getByRole('link', { name: 'Trace', exact: true }).click()
  await page.getByRole('treeitem').last().click()
  await page.waitForURL(/\/a\/b\/studio\/tracing\/\w+\?span=/)
  await page.reload()
  await page.getByRole('region', { name: 'Response' }).getByText('On its way.').waitFor()
  for (const name of ['Session', 'Continue']) {
    const link = page.getByRole('link', { name, exact: true })
    await link.click()
    await link.waitFor({ state: 'detached' })
    await page.reload()
    await page.getByText('On its way.').waitFor()
  }
  expect(strays).toEqual([])
})

it('loads at most 120 KB of gzipped script for its first page', async () => {
  const page = await (await startStudio(agents)).open('/')
  await page.getByRole('textbox', { name: 'Message' }).waitFor()
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
  const scripts = [...new Set(urls.filter((url) => url.endsWith('.js')))]
  const files = await Promise.all(scripts.map((url) => readFile(join(consoleRoot, new URL(url).pathname))))
  expect(files.length).toBeGreaterThan(0)
  expect(files.reduce((sum, file) => sum + gzipSync(file).length, 0)).toBeLessThan(120_000)
})

it('asks for the version of the build only when a page does not load, and reloads if it is new', async () => {
  const page = await (await startStudio(agents)).open('/playground', { expected: /dynamically imported/ })
  let asked = 0
  await page.route('**/_app/version.json', (route) => {
    asked += 1
    return route.fulfill({ json: { version: 'newer' } })
  })
  await page.getByRole('textbox', { name: 'Message' }).waitFor()
  await page.evaluate(() => {
    for (const type of ['focus', 'visibilitychange']) window.dispatchEvent(new Event(type))
  })
  const visit = (name: string) => page.getByRole('navigation').getByRole('link', { name }).click()
  await visit('Runs')
  await page.getByRole('heading', { name: 'Runs', level: 1 }).waitFor()
  expect(asked).toBe(0)

  await page.route('**/_app/immutable/nodes/*', (route) => (asked ? route.continue() : route.abort()))
  await Promise.all([page.waitForEvent('load'), visit('Sessions')])
  await page.getByRole('heading', { name: 'Sessions', level: 1 }).waitFor()
  expect(asked).toBe(1)
})

it('shows an error in place of a page that throws, and goes on to the next', async () => {
  const page = await (await startStudio(agents)).open('/runs', { expected: /TypeError/ })
  await page.route('**/status', (route) => route.fulfill({ json: {} }))
  await page.getByRole('navigation').getByRole('link', { name: 'Status' }).click()
  await page.getByRole('heading', { name: 'Error', level: 1 }).waitFor()
  await page.getByRole('button', { name: 'Try again' }).waitFor()
  await page.getByRole('navigation').getByRole('link', { name: 'Runs' }).click()
  await page.getByRole('heading', { name: 'Runs', level: 1 }).waitFor()
})

it('keeps the focus and adds nothing to the history while a search goes into the address', async () => {
  const page = await (await startStudio(agents)).open('/runs')
  const entries = () => page.evaluate(() => history.length)
  const search = page.getByLabel('Search runs')
  const before = await entries()
  await search.pressSequentially('lost')
  await page.waitForURL(/\?q=lost$/)
  await page.keyboard.type(' bag')
  await page.waitForURL(/\?q=lost\+bag$/)
  expect(await search.inputValue()).toBe('lost bag')
  expect(await entries()).toBe(before)
})

it('reaches pages, sessions and pasted ids with Ctrl-K', async () => {
  const { client, open } = await startStudio(agents)
  await client.createSession({ agentId, title: 'Lost parcel' })
  const { runId } = await client.runAgent({ agentId, message: 'Change my address' })
  const page = await open('/inbox')
  await page.getByRole('navigation').waitFor()
  const searches = { trac: 'Traces', lost: 'Lost parcel', [runId]: 'Change my address' }
  for (const [query, name] of Object.entries(searches)) {
    await page.keyboard.press('Control+k')
    await page.getByRole('dialog').getByRole('combobox').fill(query)
    await page.getByRole('option', { name, selected: true }).waitFor()
    await page.keyboard.press('Enter')
    await page.getByRole('heading', { name, level: 1 }).waitFor()
  }
})

it('fits a phone, and lists only the pages that the Studio has something for', async () => {
  const page = await (await startStudio(agents)).open('/', { viewport: { width: 390, height: 760 } })
  await say(page, `Where is ${'a'.repeat(300)}?`)
  await page.getByText('On its way.').waitFor()
  for (const name of ['Runs', 'Sessions', 'Traces', 'Inbox']) {
    expect(await page.locator('main').evaluate((main) => main.scrollWidth)).toBe(390)
    await press(page, 'Menu')
    expect(await page.getByRole('link', { name: 'Pipelines' }).count()).toBe(0)
    await page.getByRole('navigation').getByRole('link', { name }).click()
    await page.getByRole('heading', { name, level: 1 }).waitFor()
  }
})

it('says what is missing at an address that leads nowhere', async () => {
  const { url, open } = await startStudio(agents)
  const page = await open('/')
  for (const path of ['/runs/gone', '/sessions/gone', '/playground/gone', '/tracing/gone']) {
    await page.goto(url + path)
    expect(await page.getByRole('alert').innerText()).toMatch(/Not found.*"gone"/s)
  }
})

it('asks for the token link, works after it, and says so when the cookie is gone', async () => {
  const token = 'a-token-for-this-test-only-0123456789'
  const studio = await startStudio(agents, { auth: { token } })
  const page = await studio.open('/runs')
  await page.getByText('You are not signed in').waitFor()
  await page.goto(`${studio.url}/?token=${token}`)
  await say(page, 'Hello')
  await page.getByText('On its way.').waitFor()
  expect(page.url()).not.toContain(token)
  await page.context().clearCookies()
  await studio.restart()
  await page.getByText('You are not signed in').waitFor()
})

it("shows the server's warning as text on the open page, until it is taken away", async () => {
  const { open, showWarning } = await startStudio(agents)
  const page = await open('/')
  await say(page, 'Hello')
  await page.getByText('On its way.').waitFor()
  showWarning(
    'Your last save did not load, so this is the version before it.\nUnexpected <b>token</b>\n    at agents.ts:3:9',
  )
  const warning = page.getByRole('alert').getByText('Unexpected <b>token</b>')
  await warning.waitFor()
  showWarning(undefined)
  await warning.waitFor({ state: 'detached' })
})
