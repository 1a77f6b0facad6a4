import { readFile } from 'node:fs/promises'
import { AgentBuilder, createTool } from '@greenroom/agent-core'
import { type ScriptedRequest, scriptedModel } from '@greenroom/agent-core/testing'
import type { Page } from 'playwright-core'
import { expect, it, vi } from 'vitest'
import { press, say, transcript } from './harness/chat.ts'
import { startClinic } from './harness/clinic.ts'
import { startStudio } from './harness/studio.ts'

const agentId = 'support'

const modelNamed = (modelId: string) =>
  scriptedModel(
    ({ prompt, messages, results: [found] }: ScriptedRequest) =>
      found
        ? `${modelId} says ${messages[0]?.text} ${JSON.parse(found.text).state}`
        : { calls: [{ name: 'track', args: { parcel: prompt } }] },
    { modelId },
  )

async function start() {
  const execute = vi.fn(async () => ({ state: 'lost' }))
  const agent = new AgentBuilder(agentId, modelNamed('own'))
    .instructions('Sadly')
    .tool(createTool({ name: 'track', description: 'Tracks a parcel', execute }))
    .build()
  const models = ['small', 'large'].map((id, index) => ({
    id,
    price: { input: 1000 * (index + 1), output: 1000 },
  }))
  const studio = await startStudio([agent], {
    models: { providers: [{ id: 'test', createCompletionModel: modelNamed, models }] },
  })
  return { ...studio, execute }
}

async function rerun(page: Page, button: number, field: string, text: string): Promise<void> {
  await page.getByRole('button', { name: 'Edit and rerun' }).nth(button).click()
  await page.getByRole('dialog').getByRole('textbox', { name: field }).fill(text)
  await press(page, 'Rerun')
}

const columns = (page: Page) => page.getByRole('region', { name: 'Branch', exact: true })

it('reruns from an answer, a tool result, a prompt and a span, and compares the branches', async () => {
  const { open, execute } = await start()
  const page = await open('/playground')
  await say(page, 'Parcel 1')
  await transcript(page).getByText('own says Sadly lost').waitFor()

  await rerun(page, 2, 'Instructions', 'Gladly')
  await transcript(page).getByText('own says Gladly lost').waitFor()
  await transcript(page).getByText('Reused').waitFor()
  await rerun(page, 1, 'Tool result', '{ "state": "at the door" }')
  await transcript(page).getByText('own says Gladly at the door').waitFor()
  await transcript(page).getByText('Edited').waitFor()
  await rerun(page, 0, 'Message', 'Parcel 2')
  await page.getByText('Run it live?').waitFor()
  expect(execute).toHaveBeenCalledTimes(1)
  await press(page, 'Approve')
  await transcript(page).getByText('own says Gladly lost').waitFor()

  await transcript(page).getByRole('link', { name: 'Trace' }).click()
  await page.getByText('model.turn.2').click()
  await page.getByRole('heading', { name: 'model.turn.2' }).waitFor()
  await rerun(page, 0, 'Instructions', 'Oddly')
  await transcript(page).getByText('own says Oddly lost').waitFor()
  expect(execute).toHaveBeenCalledTimes(2)

  await page.getByRole('link', { name: 'Branches' }).click()
  await expect.poll(() => page.getByRole('region', { name: 'Branches' }).getByRole('link').count()).toBe(5)
  await page.getByRole('main').getByRole('link', { name: 'Compare' }).click()
  await columns(page).nth(1).getByText('Changed instructions at turn 2').waitFor()
  await columns(page).nth(2).getByText('at the door').waitFor()
  await press(page, 'Later')
  await columns(page).nth(3).getByText('own says Oddly lost').waitFor()
})

it("offers only the agent's own instructions for a rerun of a call", async () => {
  const { client, open, url } = await startClinic()
  const definition = { instructions: 'Be kind.', collect: { fields: [{ name: 'name' }] } }
  await client.createHostedAgent({ name: 'desk', definition })
  const page = await open('/playground?agent=desk')
  const offered = async () => {
    await page.getByRole('button', { name: 'Edit and rerun' }).first().click()
    return page.getByRole('dialog').getByRole('textbox', { name: 'Instructions' })
  }
  await say(page, 'Hello')
  await transcript(page).getByText('I was told: Be kind.').waitFor()
  const instructions = await offered()
  expect(await instructions.inputValue()).toBe('Be kind.')
  await instructions.fill('Be brief.')
  await press(page, 'Rerun')
  await transcript(page).getByText('I was told: Be brief.').waitFor()
  expect(await (await offered()).inputValue()).toBe('Be brief.')

  // An outside app, held by a second tab.
  const app = await page.context().newPage()
  await app.goto(url)
  await app.evaluate(
    (address) => {
      const socket = new WebSocket(address)
      const send = (type: string, call: string | null, data: object) =>
        socket.send(JSON.stringify({ type, agent: 'shop', call, data }))
      socket.onopen = () => send('agent.register', null, {})
      socket.onmessage = ({ data }) => {
        const { type, call } = JSON.parse(data)
        if (type !== 'call.started') return
        send('prompt.set', call, { name: 'identity', text: 'Sell tea.' })
        send('prompt.set', call, { name: 'view', text: 'The basket is empty.' })
        send('tools.set', call, { tools: [] })
      }
    },
    `${url.replace('http', 'ws')}/v1/apps`,
  )
  await expect.poll(async () => (await client.listAgents()).agents).toHaveLength(2)
  await page.goto(`${url}/playground?agent=shop`)
  await say(page, 'Hello')
  await transcript(page).getByText('I was told: Sell tea.').waitFor()
  expect(await (await offered()).inputValue()).toBe('Sell tea.')
})

it('sends one prompt to several models, and runs its tool once', async () => {
  const { open, execute } = await start()
  const page = await open('/compare')
  await page.getByLabel('Prompt').fill('Parcel 1')
  for (const name of ['small', 'large']) await page.getByRole('checkbox', { name }).check()
  await press(page, 'Compare')
  await columns(page).nth(1).getByText('small says Sadly lost').waitFor()
  await page.reload()
  await columns(page).nth(0).getByText('large says Sadly lost').waitFor()
  await expect
    .poll(() => columns(page).nth(1).locator('dl').innerText())
    .toMatch(/Tokens\s+\d+\s+Cost\s+\$0\.0\d/)
  await page.getByLabel('Add a model').selectOption('test:small')
  await columns(page).nth(2).getByText('small says Sadly lost').waitFor()
  expect(execute).toHaveBeenCalledTimes(1)

  // A comparison that is left while its first run goes on neither holds up the next nor joins it.
  let finish = () => {}
  execute.mockImplementationOnce(
    () =>
      new Promise((resolve) => {
        finish = () => resolve({ state: 'found' })
      }),
  )
  for (const prompt of ['Parcel 2', 'Parcel 3']) {
    await page.getByRole('link', { name: 'New', exact: true }).click()
    await page.getByLabel('Prompt').fill(prompt)
    for (const name of ['small', 'large']) await page.getByRole('checkbox', { name }).check()
    await press(page, 'Compare')
    await columns(page).first().getByText(prompt).first().waitFor()
    await expect.poll(() => execute.mock.calls.length).toBeGreaterThan(1)
  }
  finish()
  await columns(page).nth(1).getByText('small says Sadly lost').waitFor()
  expect(await columns(page).count()).toBe(2)
})

it('exports, imports and keeps a run, and then runs, downloads and deletes its case', async () => {
  const { open, client, execute } = await start()
  const { runId } = await client.runAgent({ agentId, message: 'Parcel 1' })
  const page = await open(`/runs/${runId}`)
  const downloaded = async (click: Promise<void>) =>
    readFile(await (await Promise.all([page.waitForEvent('download'), click]))[0].path())
  const buffer = await downloaded(page.getByRole('link', { name: 'Export' }).click())
  await page.getByRole('main').getByRole('link', { name: 'Runs' }).click()
  const upload = (buffer: Buffer) =>
    page.getByLabel('Exported run').setInputFiles({ name: 'run.json', mimeType: 'application/json', buffer })
  await upload(Buffer.from(String(buffer).replace('"version": 1', '"version": 9')))
  await page.getByRole('dialog').getByText('newer release').waitFor()
  await press(page, 'Close')
  await upload(Buffer.from(`\ufeff${buffer}`, 'utf16le'))

  await press(page, 'Keep as test')
  await page.getByRole('link', { name: 'Kept in Evals' }).click()
  const file = await downloaded(press(page, 'Download'))
  expect(JSON.parse(String(file)).cases).toMatchObject([
    { input: 'Parcel 1', toolResults: [{ name: 'track' }] },
  ])
  await press(page, 'Run suite')
  await page.waitForURL(/\/runs\//)
  await expect
    .poll(
      async () => (await client.listEvalRuns({ evalId: `kept:${agentId}` })).runs[0]?.summary.cases.passed,
    )
    .toBe(1)
  expect(execute).toHaveBeenCalledTimes(1)
  await page.goBack()
  await press(page, 'Delete case')
  await press(page, 'Delete')
  await page.getByText('No eval suites').waitFor()
})
