import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { defineAgent, defineStep, goto, pauseUntilSignal, terminate } from '@greenroom/agent-steps'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { startStudio } from './harness/studio.ts'

/** `charge` stands for the outside world: the last step waits for it, and fails if it does. */
function refunds(charge: () => Promise<unknown> = async () => {}) {
  const check = defineStep({
    name: 'check',
    next: ['ask'],
    inputSchema: z.object({ customer: z.string().default("O'Neil $HOME") }),
    async run({ customer }, ctx) {
      ctx.logger.info('<b>Looked up</b>', { customer })
      ctx.shared.set('customer', customer)
      return goto('ask')
    },
  })
  const ask = defineStep({
    name: 'ask',
    pause: { signal: 'decision', resumeStep: 'pay' },
    run: async (_, ctx) =>
      pauseUntilSignal({ signal: 'decision', output: `Refund ${ctx.shared.get('customer')}?` }),
  })
  const pay = defineStep({
    name: 'pay',
    terminal: true,
    retry: { maxAttempts: 1 },
    inputSchema: z.object({ amount: z.number() }),
    async run({ amount }) {
      await charge()
      return terminate(`Paid ${amount}`)
    },
  })
  return defineAgent({ name: 'refunds', entry: 'check', steps: { check, ask, pay } })
}

test('a run starts from its form, lights up the graph, and outlasts a restart', async () => {
  let release = () => {}
  const { open, restart } = await startStudio([
    refunds(() => new Promise<void>((resolve) => (release = resolve))),
  ])
  const page = await open('/step-agents')
  const node = (step: string, status: string) =>
    page
      .getByRole('figure', { name: 'Steps' })
      .getByRole('button', { name: new RegExp(`^${step}, .*${status}$`) })
  await page.getByRole('link', { name: 'refunds' }).click()
  await page.getByLabel('customer').fill('Ada')
  await page.getByRole('button', { name: 'Run', exact: true }).click()
  await node('ask', 'paused').waitFor()
  await page.getByText('Refund Ada?').first().waitFor()

  await node('check', 'succeeded').click()
  const attempt = page.getByRole('region', { name: 'Attempt', exact: true })
  expect(await attempt.getByRole('region', { name: 'Logs' }).innerText()).toContain('<b>Looked up</b>')
  expect(await attempt.getByRole('region', { name: 'Shared state' }).innerText()).toContain('"Ada"')

  await restart()
  await page.getByLabel('amount').fill('12')
  await page.getByRole('button', { name: 'Send signal' }).click()
  await node('pay', 'running').waitFor()
  release()
  await node('Done', 'completed').waitFor()
  await page.getByRole('region', { name: 'Result' }).getByText('Paid 12').waitFor()
})

test('a hidden tab gives up the stream of a waiting run, and catches up when it returns', async () => {
  const { open, client, url } = await startStudio([refunds()])
  const { runId } = await client.startStepRun({ name: 'refunds', input: {}, waitMs: 10_000 })
  const page = await open('/inbox')
  const setHidden = (value: boolean) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    }, value)
  await page.goto(`${url}/step-agents/refunds/runs/${runId}`)
  await page.getByRole('button', { name: /^ask, .*paused$/ }).waitFor()

  const givenUp = page.waitForEvent('requestfailed', (request) => request.url().includes(`${runId}/events`))
  await setHidden(true)
  await givenUp
  await client.sendSignal({ name: 'decision', correlationId: runId, payload: { amount: 3 } })
  await setHidden(false)
  await page.getByRole('button', { name: /^pay, .*succeeded$/ }).waitFor()
})

test('the curl snippet starts a run, which is answered from the Inbox', async () => {
  const { open, client } = await startStudio([refunds()])
  const page = await open('/step-agents/refunds')
  const snippet = await page.getByRole('region', { name: 'From a terminal' }).locator('pre').innerText()
  const { runId } = JSON.parse((await promisify(execFile)('sh', ['-c', snippet])).stdout)

  await page.getByRole('link', { name: /^Inbox/ }).click()
  await page.getByRole('link', { name: "Refund O'Neil $HOME?" }).waitFor()
  await page.getByLabel('amount').fill('7')
  await page.getByRole('button', { name: 'Send signal' }).click()
  await page.getByText('Nothing else is waiting').waitFor()
  await expect
    .poll(async () => (await client.getStepRun({ runId })).output, { timeout: 20_000 })
    .toBe('Paid 7')
})

test('a failed step says why, and can be retried or resumed with other input', async () => {
  let failures = 0
  const { open, client } = await startStudio([
    refunds(async () => {
      if (++failures <= 2) throw new Error(`The bank is closed (${failures})`)
    }),
  ])
  const { runId } = await client.startStepRun({ name: 'refunds', waitMs: 20_000 })
  await client.sendSignal({ name: 'decision', correlationId: runId, payload: { amount: 1 } })
  const page = await open(`/step-agents/refunds/runs/${runId}`)
  const attempts = page.getByRole('region', { name: 'Attempts' })
  await attempts.getByText('The bank is closed (1)').waitFor()

  await page.getByRole('button', { name: 'Retry step' }).click()
  await attempts.getByText('The bank is closed (2)').waitFor()

  await page.getByRole('button', { name: 'Resume from…' }).click()
  await page.getByRole('dialog').getByLabel('amount').fill('2')
  await page.getByRole('button', { name: 'Resume', exact: true }).click()
  await page.getByRole('region', { name: 'Result' }).getByText('Paid 2').waitFor()
  await attempts.getByText('Completed the run').waitFor()
})
