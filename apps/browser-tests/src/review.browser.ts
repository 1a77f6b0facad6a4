import { AgentBuilder } from '@greenroom/agent-core'
import { type ScriptedRequest, scriptedModel } from '@greenroom/agent-core/testing'
import { createStudioClient } from '@greenroom/studio-client'
import type { Locator, Page } from 'playwright-core'
import { expect, it } from 'vitest'
import { press } from './harness/chat.ts'
import { startStudio } from './harness/studio.ts'

const name = 'front-desk'
const secretKey = 'a-key-for-these-tests-only-0123456789'
const model = scriptedModel(({ prompt }) => `You said: ${prompt}`)
const field = (within: Page | Locator, label: string) => within.getByLabel(label, { exact: true })

it('runs a persona line by line, shows its verdicts, and runs it again before a deploy', async () => {
  const { promise: held, resolve: letGo } = Promise.withResolvers<void>()
  let answer = 'no'
  const caller = async ({ messages }: ScriptedRequest) => {
    if (!messages.some(({ role }) => role === 'assistant')) return 'A visit on Friday, please.'
    await held
    return { calls: [{ name: 'hang_up' }] }
  }
  const judgeModel = scriptedModel(() => JSON.stringify({ reason: `I would say ${answer}.`, answer }))
  const gateway = { model, personaModel: scriptedModel(caller), judgeModel, secretKey }
  const { client, open } = await startStudio([], { gateway })
  await client.createHostedAgent({ name })

  const page = await open(`/builder/${name}`)
  const instructions = page.getByRole('textbox', { name: 'Instructions' })
  await instructions.fill('Be rude.')
  await field(page, 'Note').fill('Ruder')
  await press(page, 'Discard')
  await press(page.getByRole('dialog'), 'Discard')
  await page.getByText('Saved as release 1').waitFor()
  await instructions.fill('Be brief.')
  expect(await field(page, 'Note').inputValue()).toBe('')
  await field(page, 'Note').fill('Briefer')
  await page.getByRole('tab', { name: 'Judges' }).click()
  await press(page, 'Add a judge')
  await field(page, 'Name').fill('Booked')
  await field(page, 'Question').fill('Was a visit booked?')
  await page.getByRole('tab', { name: 'Personas' }).click()
  await press(page, 'Add a persona')
  await field(page, 'Name').fill('Hurried')
  await press(page, 'Save and run Hurried')
  await page.getByText('Say what the caller wants.').waitFor()
  await field(page, 'What they want').fill('To book a visit')
  await press(page, 'Save and run Hurried')

  const call = page.getByRole('region', { name: 'Hurried' })
  await call.getByText('You said: A visit on Friday, please.').waitFor()
  expect(await call.innerText()).toContain('Calling')
  letGo()
  await call.getByText('Booked: failed').waitFor()
  expect((await client.getAgentSettings({ name })).settings.personas).toEqual([
    { name: 'Hurried', goal: 'To book a visit' },
  ])
  expect((await client.getHostedAgent({ name })).note).toBe('Briefer')
  await page.reload()
  await call.getByText('Failed', { exact: true }).waitFor()

  const dialog = page.getByRole('dialog')
  await press(page, 'Deploy')
  await dialog.getByRole('button', { name: 'Deploy anyway' }).waitFor()
  await press(dialog, 'Run Hurried')
  await dialog.getByText('I would say no.').waitFor()
  await dialog.getByRole('button', { name: 'Deploy anyway' }).waitFor()
  answer = 'yes'
  await press(dialog, 'Run Hurried')
  await dialog.getByText('1 of 1 passed').waitFor()
  const { settings } = await client.getAgentSettings({ name })
  await client.saveAgentSettings({ name, settings: { ...settings, knowledge: 'We are closed on Friday.' } })
  await dialog.getByText('Before the last save').waitFor()
  await dialog.getByText('0 of 1 passed').waitFor()
  await press(dialog, 'Run Hurried')
  await dialog.getByText('1 of 1 passed').waitFor()
  await press(dialog, 'Deploy')
  await dialog.waitFor({ state: 'hidden' })

  await page.getByRole('navigation').getByRole('link', { name: 'Calls' }).click()
  await page.getByRole('link', { name: 'Test call 1 passed' }).first().waitFor()
  await page.getByRole('link', { name: 'Test call Booked: failed' }).first().click()
  await page.getByText('I would say no.').waitFor()
  await press(page, 'Judge again')
  await page.getByText('Booked: passed').waitFor()
})

it('routes a number to an agent in code, and sets its voice', async () => {
  const agent = new AgentBuilder('Support_1', model).build()
  const { url, open } = await startStudio([agent], { gateway: { secretKey } })
  const production = createStudioClient({ baseUrl: url, headers: { 'greenroom-env': 'production' } })
  const page = await open('/numbers?env=production')
  const dialog = page.getByRole('dialog')
  await page.getByText(`${url}/v1/phone/default/production/voice`).waitFor()

  await press(page, 'Add a number')
  await field(dialog, 'Number').fill('415 555 0100')
  await field(dialog, 'Auth token').fill('the-token-of-the-carrier')
  await press(dialog, 'Add the number')
  await dialog.getByText('A number is a plus sign').waitFor()
  await field(dialog, 'Number').fill('+1 (415) 555-0100')
  await press(dialog, 'Add the number')
  await page.getByRole('row', { name: '+14155550100 Support_1' }).waitFor()

  await page.getByRole('link', { name: 'Voice and language' }).click()
  await field(page, 'Language').fill('es-ES')
  await field(page, 'Voice').fill('Lucia')
  await press(page, 'Save')
  await page.getByText('Saved', { exact: true }).waitFor()
  expect((await production.getAgentSettings({ name: 'Support_1' })).settings).toEqual({
    language: 'es-ES',
    voice: { name: 'Lucia' },
  })

  await production.createHostedAgent({ name })
  await production.routeNumber({ number: '+14155550100', agent: name })
  await production.stopHostedApp({ name })
  await page.goBack()
  await page.getByText('Calls are not answered. No agent named "front-desk" is running').waitFor()
  await press(page, 'Remove +14155550100')
  await press(dialog, 'Remove')
  await page.getByText('No numbers in production yet.').waitFor()
})
