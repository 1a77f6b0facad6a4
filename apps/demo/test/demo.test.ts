import { createSqliteStores } from '@greenroom/studio-stores'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createDemo } from '../src/demo.ts'
import { chooseModels } from '../src/model.ts'
import { createSupportAgent, supportPrompts } from '../src/support/agent.ts'

test.each([
  [{}, /scripted model/],
  [{ OPENAI_API_KEY: 'key' }, /gpt-5-mini \(openai/],
  [{ ANTHROPIC_API_KEY: 'key', MODEL: 'claude-opus-4-1' }, /claude-opus-4-1 \(anthropic/],
  [{ OPENAI_BASE_URL: 'http://localhost:11434/v1' }, /llama3.2 \(compatible/],
])('says which model answers with %j', async (environment, notice) => {
  expect((await chooseModels(environment)).notice).toMatch(notice)
})

test.each([
  [supportPrompts[0], /Flight \*\*GR0042\*\*/],
  [supportPrompts[1], /\| GR\d+ \|.*SFO → /],
  [supportPrompts[2], /meal voucher of \*\*\$60\*\*/],
  ['What about GR9999?', /There is no flight GR9999/],
  ['Hello', /scripted/],
])('the scripted support agent answers %j from its tools', async (prompt, answer) => {
  const { output } = await createSupportAgent(await chooseModels({}))
    .prompt(prompt)
    .questions(({ questions }) => [{ questionId: questions[0].id, answer: 'meal' }])
    .approvals(({ args }) => ({ approved: true, args: { ...JSON.parse(args), dollars: 60 } }))
    .send()
  expect(output).toMatch(answer)
})

test('every feature of the demo starts', async () => {
  vi.stubEnv('SANDBOX_IMAGE', 'none')
  const stores = createSqliteStores({ path: ':memory:' })
  const { studio, close } = await createDemo(await chooseModels({}), stores)
  onTestFinished(() => studio.close().then(close).then(stores.close))
  const { capabilities } = (await studio.app.inject('/config')).json()
  for (const name of ['evals', 'knowledge', 'mcps', 'memory', 'pipelines', 'steps', 'tools'])
    expect(capabilities[name]).toEqual({ enabled: true })
})
