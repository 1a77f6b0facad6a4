import { AgentBuilder } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { contains, exactMatch, maxLength } from '@greenroom/agent-evals'
import { expect, test } from 'vitest'
import { startStudio } from './harness/studio.ts'

const evalId = 'Echo / all'
const suitePath = `/evals/${encodeURIComponent(evalId)}`

/** An agent that repeats its prompt, unless `replies` has something else for it. */
function echoSuite(inputs: string[]) {
  const replies = new Map<string, string | Promise<string>>()
  const target = new AgentBuilder(
    'echo',
    scriptedModel(({ prompt }) => replies.get(prompt) ?? prompt),
  ).build()
  const cases = inputs.map((input) => ({ id: `id-${input}`, input, expected: input }))
  return { replies, suite: { name: evalId, target, cases, metrics: [exactMatch(), maxLength({ max: 80 })] } }
}

test('a run fills its grid live, survives a reload, and a case leads to its trace', async () => {
  const { replies, suite } = echoSuite(['apple', 'pear', 'plum'])
  let answer = (_: string): void => undefined
  replies.set(
    'pear',
    new Promise((resolve) => {
      answer = resolve
    }),
  )
  const page = await (await startStudio([], { evals: [suite] })).open('/evals')
  await page.getByRole('link', { name: /Echo.*Never run/ }).click()
  await page.getByRole('cell', { name: 'id-plum' }).waitFor()
  await page.getByRole('button', { name: 'Run suite' }).click()

  const rows = page.getByRole('region', { name: 'Cases' }).getByRole('link')
  await rows.filter({ hasText: 'apple' }).waitFor()
  await page.reload()
  await page.getByRole('button', { name: 'Stop' }).waitFor()
  answer('<img src=x onerror=alert(1)>')
  await rows.filter({ hasText: 'plum' }).waitFor()
  expect(await page.getByRole('progressbar').getAttribute('aria-valuetext')).toBe(
    '2 passed, 1 failed and 0 invalid of 3',
  )

  await page.getByLabel('Result').selectOption('fail')
  await expect.poll(() => rows.count(), { timeout: 20_000 }).toBe(1)
  await rows.getByRole('img', { name: 'exact_match: fail' }).click()
  const detail = page.getByRole('region', { name: 'Case', exact: true })
  await detail.getByText('Expected "pear", but got "<img').waitFor()
  await detail.getByRole('link', { name: 'Trace' }).click()
  await page.getByText('echo.run').first().waitFor()
})

test('the history charts the scores, and a comparison puts the regression first', async () => {
  const { replies, suite } = echoSuite(['apple', 'pear', 'plum'])
  const { client, open, url } = await startStudio([], { evals: [{ ...suite, trials: 2 }] })
  await client.runEval({ evalId })
  replies.set('plum', 'prune')
  await client.runEval({ evalId })

  const page = await open(suitePath)
  await page
    .getByRole('region', { name: 'Scores over time' })
    .getByText(/^Cases 6[67]/)
    .waitFor()
  await page.getByRole('main').getByRole('link', { name: 'Compare' }).click()
  const first = page.getByRole('region', { name: 'Changes' }).getByRole('link').first()
  expect(await first.innerText()).toMatch(/Regressed.*id-plum.*2\/2.*plum.*0\/2.*prune/s)
  await first.click()
  const dialog = page.getByRole('dialog')
  await dialog.getByRole('region', { name: 'Baseline' }).getByText('2 of 2 passed').waitFor()
  await dialog.getByRole('region', { name: 'This run' }).getByText('0 of 2 passed').waitFor()
  await page.goto(`${url}/runs`)
  await page.getByRole('link', { name: '3 cases 2 of 3 passed' }).waitFor()
})

test('a long grid draws only what is in view, and can be searched to its end', async () => {
  const cases = Array.from({ length: 1200 }, (_, index) => ({ input: `item ${index}.`, expected: 'item' }))
  const suite = { name: evalId, target: String, cases, metrics: [contains()], concurrency: 64 }
  const { client, open } = await startStudio([], { evals: [suite] })
  const { runId } = await client.runEval({ evalId })
  const page = await open(`${suitePath}/runs/${runId}`)
  const rows = page.getByRole('region', { name: 'Cases' }).getByRole('link')
  await rows.first().waitFor()
  expect(await rows.count()).toBeLessThan(60)
  await page.getByLabel('Search cases').fill('item 1199.')
  await rows.filter({ hasText: 'item 1199.' }).waitFor()
})

test('a run says once why its reporter failed', async () => {
  const { suite } = echoSuite(['apple', 'pear'])
  const reporters = [{ report: () => Promise.reject(new Error('The dashboard is down.')) }]
  const page = await (await startStudio([], { evals: [{ ...suite, reporters }] })).open(suitePath)
  await page.getByRole('button', { name: 'Run suite' }).click()
  await page.getByText('2 of 2').waitFor()
  const notice = page.getByText('A reporter failed: The dashboard is down.')
  await notice.first().waitFor()
  expect(await notice.count()).toBe(1)
})
