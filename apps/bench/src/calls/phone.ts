import { setTimeout as sleep } from 'node:timers/promises'
import { getExpectedTwilioSignature as sign } from 'twilio/lib/webhooks/webhooks.js'
import { inRounds, percentile } from '../sampling.ts'
import { clock, type Script } from '../script.ts'
import type { Workload } from '../workload.ts'
import {
  DEFINITION,
  type Line,
  OPENING_MESSAGES,
  openLine,
  type Running,
  studio,
  withProcess,
} from './setup.ts'

const CALLS = 200
const PER_SECOND = 50
const RAMP_MS = 1000
const TURNS = 2
const NUMBER = '+14155550100'
const TOKEN = 'the token of the benchmark'
const BARE = 'Bare WebSocket'

type Relay = Line<{ token: string; last: boolean }>

/** Gives a function that rings the number as a carrier does. */
async function routeNumber({ url, client }: Running): Promise<() => Promise<Relay>> {
  const lexicon = { said: [{ word: 'SQL', spoken: 'sequel' }], heard: [] }
  await client.createHostedAgent({ name: 'desk', definition: DEFINITION })
  await client.saveAgentSettings({ name: 'desk', settings: { lexicon } })
  await client.setSecret({ name: 'TWILIO_AUTH_TOKEN', value: TOKEN })
  const { webhook } = await client.routeNumber({ number: NUMBER, agent: 'desk' })
  return async () => {
    const form = { To: NUMBER }
    const headers = { 'x-twilio-signature': sign(TOKEN, url.replace('http', 'https') + webhook, form) }
    const markup = await (
      await fetch(url + webhook, { method: 'POST', headers, body: new URLSearchParams(form) })
    ).text()
    const relay = / url="(.*?)"/.exec(markup)?.[1] ?? ''
    return openLine(url + new URL(relay).pathname, { 'x-twilio-signature': sign(TOKEN, relay, {}) })
  }
}

async function sample(
  ring: () => Promise<Relay>,
  historyAt: (turn: number) => number,
  deltas: number,
): Promise<{ p50: number; p99: number }> {
  const lines: Relay[] = []
  for (let index = 0; index < CALLS; index++) {
    lines.push(await ring())
    lines[index]?.send({ type: 'setup', from: `+1415555${1000 + index}` })
  }
  const delays: number[] = []
  async function talk(line: Relay, seed: number): Promise<void> {
    await sleep((seed * RAMP_MS) / CALLS)
    for (let turn = 0; turn < TURNS; turn++) {
      const script: Script = { deltas, seed, intervalMs: 1000 / PER_SECOND, history: historyAt(turn) }
      await line.exchange(
        { type: 'prompt', voicePrompt: JSON.stringify(script), last: true },
        ({ token, last }) => {
          // A server may merge tokens.
          if (token) for (const due of token.trimEnd().split(' ')) delays.push(clock() - Number(due))
          return last
        },
      )
    }
  }
  await Promise.all(lines.map(talk))
  await Promise.all(lines.map((line) => line.close()))
  if (delays.length !== CALLS * TURNS * deltas || delays.some(Number.isNaN))
    throw new Error('Tokens were lost.')
  return { p50: percentile(delays, 0.5), p99: percentile(delays, 0.99) }
}

export const phone: Workload = {
  summary:
    '200 phone calls at once, each of two answers at 50 tokens a second: the delay from model to relay frame',
  run: ({ quick }) =>
    withProcess(studio(), (server) =>
      withProcess({ script: new URL('./bare-relay.mjs', import.meta.url) }, async (bare) => {
        const deltas = (quick ? 1 : 3) * PER_SECOND
        const ring = await routeNumber(server)
        const subjects = [
          { name: 'Greenroom', take: () => sample(ring, (turn) => OPENING_MESSAGES + 2 * turn, deltas) },
          {
            name: BARE,
            take: () =>
              sample(
                () => openLine(bare.url),
                () => 0,
                deltas,
              ),
          },
        ]
        await inRounds(subjects, 1, ({ take }) => take())
        const medians = await inRounds(subjects, quick ? 1 : 7, ({ take }) => take())
        return [
          { name: 'phone, median delay, ms', figures: medians('p50') },
          { name: 'phone, p99 delay, ms', figures: medians('p99'), goals: { [BARE]: { atMost: 2 } } },
        ]
      }),
    ),
}
