import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { createVectorIndex } from '@greenroom/agent-core'
import { createOpenAI as createV3 } from 'openai-v3'
import { createOpenAI as createV4 } from 'openai-v4'
import { expect, onTestFinished, test } from 'vitest'

test.each([
  ['v3', createV3],
  ['v4', createV4],
])(
  'a vector index works on an OpenAI embedding model of specification %s, through a rate limit',
  async (_, create) => {
    const inputs = []
    const server = createServer(async (request, response) => {
      const { input } = await json(request)
      if (inputs.push(input) === 1) return response.writeHead(429).end('{"error":{"message":"Slow down"}}')
      const data = input.map((text) => ({
        embedding: ['cat', 'dog'].map((word) => Number(text.includes(word))),
      }))
      return response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ data }))
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void server.close())

    const model = create({ baseURL: `http://127.0.0.1:${server.address().port}`, apiKey: 'test' }).embedding(
      'small',
    )
    const index = createVectorIndex(
      model,
      ['cat', 'dog'].map((id) => ({ id, text: `a ${id}` })),
    )
    expect(await index.search({ query: 'my dog', topK: 1 })).toEqual([{ id: 'dog', text: 'a dog', score: 1 }])
    expect(inputs).toEqual([['a cat', 'a dog'], ['a cat', 'a dog'], ['my dog']])
  },
)
