import { AgentBuilder, type CompletionModel, createTool } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { expect, it } from 'vitest'
import { press, say, transcript } from './harness/chat.ts'
import { heldModel } from './harness/held-model.ts'
import { startStudio } from './harness/studio.ts'

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='
const agentOf = (model: CompletionModel) => new AgentBuilder('support', model)
const lookup = createTool({
  name: 'lookup',
  description: 'Find an order',
  input: { type: 'object' },
  execute: () => ({ carrier: 'Posten' }),
})

it('shows reasoning, tools, a sub-agent and Markdown, the same live and after a reload', async () => {
  const researcher = new AgentBuilder(
    'researcher',
    scriptedModel([{ calls: [{ name: 'lookup' }] }, 'It left Oslo.']),
  )
    .tool(lookup)
    .build()
  const model = scriptedModel([
    { reasoning: 'Somebody should check.', calls: [{ name: 'researcher', args: { prompt: 'Find A1' } }] },
    'It has **shipped** &amp; is near.\n\n| Order | Day |\n|---|---|\n| A1 | Friday |',
  ])
  const studio = await startStudio([agentOf(model).tool(researcher.asTool()).build()], {
    description: 'This demo uses a scripted model.',
    quickPrompts: { support: ['Where is my order?'] },
  })
  const page = await studio.open('/')
  await page.getByText('This demo uses a scripted model.').waitFor()
  await press(page, 'Where is my order?')
  await page.getByText(/\d+ tokens/).waitFor()
  const live = await transcript(page).innerText()
  expect(live).toMatch(/Somebody should check.*researcher.*lookup.*It left Oslo.*It has shipped & is near/s)
  expect(await transcript(page).getByRole('cell').allInnerTexts()).toEqual(['A1', 'Friday'])

  await page.reload()
  await expect.poll(() => transcript(page).innerText()).toBe(live)
  await page.getByRole('region', { name: 'Tool lookup' }).getByText('lookup').click()
  await page.getByText('"Posten"').waitFor()
})

it('carries on after a reload in mid-answer, with no gap or repeat', async () => {
  const { model, release } = heldModel('One two', ' three four.')
  const page = await (await startStudio([agentOf(model).build()])).open('/playground')
  await say(page, 'Count')
  await page.getByText('One two').waitFor()
  await page.reload()
  await page.getByText('One two').waitFor()
  release()
  await page.getByText(/\d+ tokens/).waitFor()
  expect(await transcript(page).getByRole('paragraph').allInnerTexts()).toEqual([
    'Count',
    'One two three four.',
  ])
})

it('stops a run, keeps its text, and takes the next message', async () => {
  const { model, release } = heldModel('One two', ' three four.')
  const page = await (await startStudio([agentOf(model).build()])).open('/playground')
  await say(page, 'Count')
  await page.getByText('One two').waitFor()
  await press(page, 'Stop')
  await page.getByText('The run was cancelled.').waitFor()
  release()
  await say(page, 'Again')
  await expect
    .poll(() => transcript(page).getByRole('paragraph').allInnerTexts())
    .toEqual(['Count', 'One two', 'Again', 'One two three four.'])
})

it('resumes a run that a restart interrupted', async () => {
  const { model, release } = heldModel('One two', ' three four.')
  const studio = await startStudio([agentOf(model).build()])
  const page = await studio.open('/playground')
  await say(page, 'Count')
  await page.getByText('One two').waitFor()
  await studio.restart()
  await page.getByText('The run was interrupted.').waitFor()
  release()
  await press(page, 'Resume')
  await page.getByText('One two three four.').waitFor()
})

it('shows runs that another client adds to the session', async () => {
  const studio = await startStudio([agentOf(scriptedModel(({ prompt }) => `Echo ${prompt}`)).build()])
  const { id: sessionId } = await studio.client.createSession({ agentId: 'support' })
  const page = await studio.open(`/playground/${sessionId}`)
  await page.getByRole('heading', { name: 'support' }).waitFor()
  for (const message of ['a', 'b', 'c'])
    await studio.client.runAgent({ agentId: 'support', sessionId, message })
  await expect
    .poll(() => transcript(page).getByRole('paragraph').allInnerTexts())
    .toEqual(['a', 'Echo a', 'b', 'Echo b', 'c', 'Echo c'])
})

it('runs on the chosen model, remembers it, and shows its warnings', async () => {
  const provider = {
    id: 'local',
    models: [{ id: 'small', modalities: { input: ['text' as const] } }, { id: 'large' }],
    createCompletionModel: (id: string) => scriptedModel(`I am ${id}.`),
  }
  const studio = await startStudio([agentOf(scriptedModel('I am built in.')).build()], {
    models: { providers: [provider] },
  })
  const page = await studio.open('/playground')
  await page.getByLabel('Model').selectOption('local:small')
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'dot.png', mimeType: 'image/png', buffer: Buffer.from(PIXEL, 'base64') })
  await say(page, 'Who are you?')
  await page.getByText('I am small.').waitFor()
  expect(await transcript(page).getByRole('status').innerText()).toContain('image')
  await page.reload()
  expect(await page.getByLabel('Model').inputValue()).toBe('local:small')
})

it('says why a run failed, below its partial text', async () => {
  const model = scriptedModel({ text: 'Let me', error: new Error('The quota is used up.') })
  const page = await (await startStudio([agentOf(model).build()])).open('/playground')
  await say(page, 'Hello')
  expect(await transcript(page).getByRole('alert').innerText()).toBe('The quota is used up.')
  expect(await transcript(page).innerText()).toContain('Let me')
})

it('sends images and text files, and says why it refuses other files', async () => {
  const studio = await startStudio([agentOf(scriptedModel('Received.')).build()])
  const page = await studio.open('/playground')
  const attach = (name: string, mimeType: string, buffer: Buffer) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType, buffer })

  await attach('old.csv', 'text/csv', Buffer.from('Tromsø', 'latin1'))
  expect(await page.getByRole('alert').innerText()).toMatch(/old\.csv .* save it as UTF-8/)
  await attach('cities.csv', 'text/csv', Buffer.from('\ufeffTromsø', 'utf16le'))
  await page.getByText('cities.csv').waitFor()
  await attach('dot.png', 'image/png', Buffer.from(PIXEL, 'base64'))
  await say(page, 'Read these')
  await page.getByText('Received.').waitFor()

  expect(await transcript(page).getByRole('img', { name: 'image' }).count()).toBe(1)
  const { messages } = await studio.client.getSession({ sessionId: page.url().split('/').at(-1) ?? '' })
  expect(messages[0]?.content).toEqual([
    { type: 'text', text: 'Read these' },
    { type: 'document', source: { type: 'text', filename: 'cities.csv', text: 'Tromsø' } },
    { type: 'image', source: { type: 'base64', mediaType: 'image/png', data: PIXEL } },
  ])
})

it('keeps a message that could not be sent', async () => {
  const page = await (await startStudio([agentOf(scriptedModel('Hi.')).build()])).open('/playground')
  await page.getByRole('textbox').waitFor()
  await page.context().setOffline(true)
  await say(page, 'A long and careful prompt')
  expect(await page.locator('.composer').getByRole('alert').innerText()).toContain('not answering')
  await page.context().setOffline(false)
  await page.reload()
  expect(await page.getByRole('textbox').inputValue()).toBe('A long and careful prompt')
})

it('shows what a model or tool says as inert text', async () => {
  const html = '<img src="x" onerror="alert(1)"><script>alert(2)</script>'
  const links =
    '[a](javascript:alert(3)) [b](java&#115;cript:alert(4)) <javascript:alert(5)> [c](data:text/html,x)'
  const text = `${html}\n\nInline ${html} ${links} ![pixel](https://tracker.invalid/p.png) [docs](https://docs.invalid/)`
  const tool = createTool({
    name: 'fetch',
    description: html,
    input: { type: 'object' },
    execute: () => text,
  })
  const model = scriptedModel([{ calls: [{ name: 'fetch', args: { html } }] }, text])
  const page = await (await startStudio([agentOf(model).tool(tool).build()])).open('/playground')
  await say(page, html)
  await page.getByText(/\d+ tokens/).waitFor()
  await page.getByText('fetch', { exact: true }).click()
  await page.getByRole('heading', { name: 'Result' }).waitFor()

  expect(await transcript(page).innerText()).toContain(`Inline ${html}`)
  expect(await page.locator('main').locator('img, script, [onerror]').count()).toBe(0)
  const hrefs = await transcript(page)
    .locator('a:not([href^="/tracing/"])')
    .evaluateAll((all) => all.map((a) => a.getAttribute('href')))
  expect(hrefs).toEqual(['https://tracker.invalid/p.png', 'https://docs.invalid/'])
  const policy = (await page.reload())?.headers()['content-security-policy']
  expect(policy).toMatch(/default-src 'self'/)
  expect(policy).not.toMatch(/script-src[^;]*unsafe/)
})

it("lists a model's sources, and links only those on the web", async () => {
  const scripted = scriptedModel('It is on Friday.')
  const urls = ['https://example.com/calendar', 'javascript:alert(1)']
  const model: CompletionModel = {
    ...scripted,
    async doStream(call: never) {
      const { stream } = await scripted.doStream(call)
      if (!(stream instanceof ReadableStream)) throw new TypeError('The scripted model gave no stream.')
      const cite = new TransformStream({
        start(controller) {
          for (const url of urls) controller.enqueue({ type: 'source', sourceType: 'url', id: url, url })
        },
      })
      return { stream: stream.pipeThrough(cite) }
    },
  }
  const page = await (await startStudio([agentOf(model).build()])).open('/playground')
  await say(page, 'When is it?')
  const sources = page.getByRole('list', { name: 'Sources' })
  await sources.waitFor()
  await page.reload()
  await sources.getByText('javascript:alert(1)').waitFor()
  expect(await sources.getByRole('link').getAttribute('href')).toBe(urls[0])
})
