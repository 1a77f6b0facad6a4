import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { createOpenAI } from '@ai-sdk/openai'
import { expect, onTestFinished, test } from 'vitest'
import { llmScore, runEvalSuite, semanticSimilarity } from '../src/index.ts'
import { outcomes, score } from './fixtures.ts'

interface Body {
  messages: { content: string }[]
  input: string[]
}

/** The real provider package against a local server. The judge replies with the answer that it is shown. */
async function provider() {
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as Body
    if (request.url === '/embeddings') {
      const data = body.input.map((text) => ({ embedding: [text.length, 1] }))
      return response.end(JSON.stringify({ data, usage: { prompt_tokens: 3 } }))
    }
    const { answer } = JSON.parse(body.messages.at(-1)?.content ?? '')
    if (answer === 'HTTP 500')
      return response.writeHead(500, { 'retry-after-ms': '1' }).end('{"error":{"message":"Overloaded"}}')
    const chunk = { choices: [{ index: 0, delta: { content: answer }, finish_reason: 'stop' }] }
    response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`)
  }).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')
  return createOpenAI({
    apiKey: 'test',
    baseURL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
  })
}

test('a judge with no verdict is an error, counted apart and never a pass', async () => {
  const result = await runEvalSuite({
    name: 'judged',
    target: (input) => input,
    cases: ['{"score":0}', '{}', 'A fine answer.', 'HTTP 500', '{"score":1}'].map((input) => ({ input })),
    metrics: [llmScore({ model: (await provider()).chat('gpt-4o'), criteria: 'Correct' })],
  })
  expect(outcomes(result)).toEqual(['fail', 'invalid', 'invalid', 'invalid', 'pass'])
  expect(result.byMetric).toMatchObject([{ passed: 1, failed: 1, invalid: 3, mean: 0.5 }])
  expect(result.results[3]?.scores.llm_score?.reason).toBe('The judge gave no verdict. Overloaded')
})

test("a provider's embedding model works as it is", async () => {
  const metric = semanticSimilarity({
    model: (await provider()).embedding('text-embedding-3-small'),
    threshold: 0.9,
  })
  expect(await score(metric, 'a', { expected: 'abc' })).toMatchObject({ outcome: 'fail', score: 0.894427 })
})
