import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { LanguageModelV3 } from '@ai-sdk/provider'
import { model } from '../model.ts'
import { expectedText } from '../script.ts'
import { announce } from '../servers/announce.ts'

export const CONCURRENCY = 16

/** Each is answered in 20 deltas. The driver says how many there are. */
export const cases: { input: string; expected: string }[] = Array.from(
  { length: Number(process.env.CASES) },
  (_, seed) => ({
    input: JSON.stringify({ seed, deltas: 20 }),
    expected: expectedText({ seed, deltas: 20 }),
  }),
)

/** The benchmark's model for a system that does not stream: it gets the same reply in one piece. */
export const wholeReplyModel: LanguageModelV3 = {
  ...model,
  async doGenerate(call) {
    let text = ''
    for await (const part of (await model.doStream(call)).stream) {
      if (part.type === 'text-delta') text += part.delta
      if (part.type === 'finish') return { ...part, content: [{ type: 'text', text }], warnings: [] }
    }
    throw new Error('The reply did not finish.')
  },
}

/** For a library: any request runs the suite, and is answered with how many cases passed. */
export async function serveSuite(run: () => Promise<number>): Promise<void> {
  const server = createServer(async (_, response) => response.end(JSON.stringify(await run())))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  announce(`http://127.0.0.1:${(server.address() as AddressInfo).port}`, async () => server.close())
}
