import { createStudioClient } from '@greenroom/studio-client'
import type { Locator, Page, Route } from 'playwright-core'
import { expect, it } from 'vitest'
import { press, say, transcript } from './harness/chat.ts'
import { startClinic } from './harness/clinic.ts'

const name = 'front-desk'
const field = (within: Page | Locator, label: string) => within.getByLabel(label, { exact: true })
const openTab = (page: Page, label: string) => page.getByRole('tab', { name: label }).click()
const go = (page: Page, label: string) =>
  page.getByRole('navigation').getByRole('link', { name: label }).click()

async function save(page: Page, release: number) {
  await press(page, 'Save')
  await page.getByText(`Saved as release ${release}`).waitFor()
}

it('builds an agent from a curl command, tries it, and deploys it with its own secret', async () => {
  const { api, client, open, url } = await startClinic(({ headers }) => ({
    patient: 'Ana',
    saw: headers.authorization,
  }))
  const page = await open('/agents')
  const dialog = page.getByRole('dialog')
  await page.getByRole('link', { name: 'New agent' }).click()
  await field(dialog, 'Name').fill('Front Désk')
  await press(dialog, 'Make the agent')

  await openTab(page, 'Tools')
  await press(page, 'Paste a curl command')
  await field(dialog, 'Command').fill(
    `curl ${api.url}/bot1:AAHfakeTokenfake/patients -H 'Authorization: Bearer sandbox-key-1' -H 'X-Api-Key: $KEY'`,
  )
  await press(dialog, 'Make the tool')
  await dialog.getByText('looks like a key').waitFor()
  await dialog.getByLabel(/_API_KEY$/).fill('typed-key-1')
  await press(dialog, 'Make the tool')
  await field(page, 'Tool name').fill('findPatient')
  await field(page, 'When to use it').fill('Finds the patient by phone.')
  await field(page, 'Address').fill(`${api.url}/patients/{phone}`)
  await page.getByText(/^This has "\{phone\}", which is none of/).waitFor()
  await press(page, 'Save')
  await page.getByText('Not saved').waitFor()
  await press(page, 'Add a parameter')
  await page.keyboard.type('phone')

  await press(page, 'Add a fixed value')
  await page.keyboard.type('rate')
  const fixed = page.getByRole('group', { name: 'fixed value 1' })
  const [kind, value] = [fixed.getByRole('combobox', { name: 'Kind' }), field(fixed, 'Value')]
  await kind.selectOption('number')
  await value.fill('12345678901234567891')
  await fixed.getByText('at most 15 digits').waitFor()
  await kind.selectOption('string')
  expect(await value.inputValue()).toBe('12345678901234567891')
  await kind.selectOption('number')
  await value.clear()
  for (const key of ['-', '0', '.', '0', '5', 'Backspace', '7']) await value.press(key)

  const trial = page.getByRole('region', { name: 'Try', exact: true })
  await trial.getByRole('textbox').fill('555 01')
  await press(trial, 'Send the request')
  await trial.getByRole('region', { name: 'What the agent reads' }).getByText('Bearer ***').waitFor()
  expect(await trial.innerText()).toContain(`GET ${api.url}/patients/555%2001?rate=-0.07`)
  expect(api.requests[0]?.headers).toMatchObject({
    authorization: 'Bearer sandbox-key-1',
    'x-api-key': 'typed-key-1',
  })
  expect(await page.evaluate(() => document.body.textContent + JSON.stringify(localStorage))).not.toContain(
    'key-1',
  )
  await save(page, 2)
  await say(page, 'Look up 55502')
  await transcript(page)
    .getByText(/Found.*Ana/)
    .waitFor()

  await press(page, 'Deploy')
  for (const secret of ['_TOKEN', '_API_KEY']) {
    const missing = dialog.getByRole('status').filter({ hasText: secret })
    await press(missing, 'Set it')
    await field(dialog, 'Value').fill('production-key')
    await press(dialog, 'Store the secret')
    await missing.waitFor({ state: 'detached' })
  }
  // Someone saves settings while the deploy is on its way.
  const saveFirst = async (route: Route) => {
    await client.saveAgentSettings({ name, settings: { knowledge: 'Closed on Sundays.' } })
    await route.continue()
  }
  await page.route('**/deploy', saveFirst, { times: 1 })
  await press(dialog, 'Deploy')
  await dialog.getByText('Check them, and deploy again.').waitFor()
  await dialog.getByText('Closed on Sundays.').waitFor()
  await press(dialog, 'Deploy')
  await page.getByText('Production has what is saved here.').waitFor()
  await field(page, 'Environment').selectOption('production')
  await page.getByText('This is production').waitFor()
  await say(page, 'Look up 55503')
  await transcript(page)
    .getByText(/Found.*Ana/)
    .waitFor()
  expect(api.requests.at(-1)?.headers.authorization).toBe('Bearer production-key')

  await go(page, 'Agents')
  await page.getByRole('link', { name: /No-code, production/ }).click()
  await page.getByRole('link', { name: /^Studio.*Open the builder/ }).click()
  await page.waitForURL(`${url}/builder/${name}?env=production`)
})

it('keeps unsaved edits through navigation, a reload and a save by someone else, then rolls back', async () => {
  const { client, open } = await startClinic()
  await client.createHostedAgent({ name, definition: { instructions: 'Answer for the clinic.' } })
  const page = await open(`/builder/${name}`)
  const dialog = page.getByRole('dialog')
  await field(page, 'Instructions').and(page.locator('textarea')).fill('Answer for the dentist on ')
  await field(page, 'Insert into Instructions').selectOption("Today's date")
  await openTab(page, 'Knowledge')
  const upload = (buffer: Buffer) =>
    page.locator('input[type=file]').setInputFiles({ name: 'hours.txt', mimeType: 'text/plain', buffer })
  await upload(Buffer.from('Open at ten'))
  await field(page, 'Title').waitFor()
  const buffer = Buffer.from('\ufeffOpen\r\nat nine, señor', 'utf16le')
  await upload(buffer)
  await expect.poll(() => field(page, 'Text').inputValue()).toContain('nine')
  await go(page, 'Calls')
  await page.getByText('No calls in sandbox yet').waitFor()
  await page.goBack()
  await page.getByText('Unsaved edits').waitFor()
  await page.reload()
  await page.getByText('Unsaved edits').waitFor()

  // The other save lands while this one is on its way.
  const greeting = { say: 'Good morning.' }
  await page.route(`**/v1/studio/agents/${name}`, async (route) => {
    if (route.request().postDataJSON()?.based_on === 1) {
      await client.saveHostedAgent({ name, definition: { instructions: 'Answer for the clinic.', greeting } })
    }
    await route.continue()
  })
  await press(page, 'Save')
  await press(page, 'Review')
  await dialog.getByText('Good morning.').waitFor()
  await press(dialog, 'Combine')
  await save(page, 3)
  const instructions = 'Answer for the dentist on {{call.today}}'
  expect((await client.getHostedAgent({ name })).definition).toMatchObject({ instructions, greeting })
  expect((await client.getAgentSettings({ name })).settings).toEqual({
    documents: [{ name: 'hours.txt', text: 'Open\nat nine, señor' }],
  })

  await openTab(page, 'Releases')
  await page.getByText('Release 3', { exact: true }).click()
  expect(await page.locator('del').first().innerText()).toContain('clinic')
  await page.getByText('Release 1', { exact: true }).click()
  await press(page, 'Roll back to this release')
  await press(dialog, 'Roll back')
  await page.getByText('Saved as release 4').waitFor()
  expect((await client.getHostedAgent({ name })).definition.greeting).toBeNull()
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download as code')])
  expect(file.suggestedFilename()).toBe(`${name}.zip`)
})

it('holds a call across a save and a restart, reads it aloud, and shows its results until they arrive', async () => {
  let status = 400
  const { api, client, open, restart } = await startClinic(
    (_, response) => void response.writeHead(status).end(),
  )
  await client.createHostedAgent({ name, definition: { instructions: 'Be brief.' } })
  const page = await open(`/builder/${name}?tab=collect`)
  // Headless Chromium has no voices.
  const spoken: string[] = []
  await page.exposeFunction('onSpoken', (text: string) => spoken.push(text))
  await page.evaluate('void (speechSynthesis.speak = ({ lang, text }) => onSpoken([lang, text].join(" ")))')
  await say(page, 'Hello')
  await transcript(page).getByText('I was told: Be brief.').waitFor()

  await page.getByRole('checkbox', { name: 'Collect details' }).check()
  await field(page, 'Name').fill('name')
  await field(page, 'Send the results to').fill(`${api.url}/calls`)
  await openTab(page, 'Settings')
  await field(page, 'Language').fill('en-IE')
  await press(page, 'Add a word')
  await field(page, 'Written').fill('Niamh')
  await field(page, 'Said as').fill('Neev')
  await save(page, 2)
  await press(page, 'Read answers aloud')
  await say(page, 'I am Niamh')
  await page.getByRole('region', { name: 'Collected' }).getByText('Niamh').waitFor()
  await expect.poll(() => spoken).toEqual(['en-IE Thank you, Neev.'])

  await restart()
  await say(page, 'Still there?')
  await transcript(page).getByText('I was told: Be brief.').nth(1).waitFor()
  await press(page, 'Hang up')
  await go(page, 'Calls')
  await page.getByText('The results of 1 call have not been delivered').waitFor()
  await page.getByRole('link', { name: /Ended.*Hello.*name: Niamh/ }).click()
  await transcript(page).getByText('Still there?').waitFor()
  const delivery = page.getByRole('region', { name: 'Delivery' })
  expect(await delivery.getByRole('alert').innerText()).toContain('400')
  status = 200
  await press(delivery, 'Retry')
  await delivery.getByText('Delivered').waitFor()
  expect(JSON.parse(api.requests.at(-1)?.body ?? '').fields).toEqual({ name: 'Niamh' })
  await page.getByRole('link', { name: 'Session', exact: true }).click()
  await transcript(page).getByText('I am Niamh').waitFor()
})

it("looks after an org's quota, keys, secrets and apps", async () => {
  const { client, open, url } = await startClinic()
  const page = await open('/keys')
  const dialog = page.getByRole('dialog')
  await page.getByText('Orgs and quotas').click()
  await press(page, 'New org')
  await field(dialog, 'Name').fill('acme')
  await field(dialog, 'Most apps').fill('1')
  await press(dialog, 'Save')
  await field(page, 'Org').selectOption('acme')
  await page.waitForURL(/org=acme/)
  await press(page, 'New key')
  await field(dialog, 'Name').fill('Booking server')
  await press(dialog, 'Make the key')
  const acme = createStudioClient({ baseUrl: url, token: await page.locator('pre').innerText() })
  await acme.createHostedAgent({ name })

  await go(page, 'Secrets')
  await press(page, 'New secret')
  await field(dialog, 'Name').fill('agenda key')
  await field(dialog, 'Value').fill('a-value')
  await dialog.getByText('very short for a secret').waitFor()
  await press(dialog, 'Store the secret')
  await page.getByRole('cell', { name: 'AGENDA_KEY', exact: true }).waitFor()
  expect((await acme.listSecrets()).secrets).toHaveLength(1)
  expect((await client.listSecrets()).secrets).toEqual([])

  await go(page, 'Apps')
  await page.getByText('1 of 1 allowed').waitFor()
  await page.getByRole('table', { name: 'Connected' }).getByText(name).waitFor()
  await press(page, 'Stop')
  await page.getByText('Stopped', { exact: true }).waitFor()
  await press(page, 'Start')
  await page.getByText('Answering').waitFor()
  await press(page, `Remove ${name}`)
  await press(dialog, 'Remove')
  await page.getByText('No apps in sandbox').waitFor()

  await go(page, 'Keys')
  await press(page, 'Revoke')
  await press(dialog, 'Revoke')
  await page.getByText('No keys yet.').waitFor()
  await expect(acme.listSecrets()).rejects.toMatchObject({ code: 'unauthorized' })
})
