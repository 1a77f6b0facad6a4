import { setTimeout as sleep } from 'node:timers/promises'
import { AgentBuilder } from '@greenroom/agent-core'
import { createPostgresStores } from '@greenroom/studio-stores'
import { expect, test } from 'vitest'
import { builder, calling, handModel, serve, spyTool, start, textOf, until, watch } from '../harness.ts'
import { canStartPostgres, ownPostgres } from './own-postgres.ts'

const leaseMs = Number(process.env.CLUSTER_LEASE_MS ?? 6000)

test.runIf(canStartPostgres)(
  'runs go on through a restart of PostgreSQL, and a crash of it that outlasts every lease',
  { timeout: 120_000 },
  async () => {
    const { connectionString, ...database } = await ownPostgres()
    const open = () => ({ ...createPostgresStores({ connectionString }), leaseMs })
    const { model, call } = handModel()
    const work = spyTool('work')
    const agents = [
      builder(calling({ name: 'work' }))
        .tool(work)
        .build(),
      new AgentBuilder('slow', model).build(),
    ]
    const [first, second] = await Promise.all([serve(agents, { open }), serve(agents, { open })])
    const slow = await start(first.client, 'Go', 'slow')
    const far = watch(second.client.followRun({ runId: slow.runId }))
    const { say, finish } = await call()

    let isOn = true
    let finished = 0
    const load = Promise.all(
      [first, second, first, second].map(async ({ client }) => {
        while (isOn) {
          const { id: sessionId } = await client.createSession({ agentId: 'agent' })
          expect((await client.runAgent({ agentId: 'agent', sessionId, message: 'Go' })).output).toBe(
            'work ran',
          )
          finished++
        }
      }),
    )
    async function someMoreRuns() {
      const target = finished + 20
      await Promise.race([load, until(() => finished >= target)])
    }

    for (const [mode, awayMs] of Object.entries({ fast: 0, immediate: leaseMs })) {
      await someMoreRuns()
      await database.stop(mode)
      say(`${mode} `)
      await sleep(awayMs)
      await database.start()
      await until(() => textOf(far.events).includes(mode))
    }
    await someMoreRuns()
    isOn = false
    await load
    // Long enough for the other process to take the run, were its lease not renewed.
    await sleep(leaseMs / 2)
    finish()

    for (const events of await Promise.all([slow.done, far.done])) {
      expect([textOf(events), events.at(-1).type]).toEqual(['fast immediate ', 'final'])
    }
    const { counts } = await second.client.getStatus()
    expect([counts.sessions, counts.traces, work.spy.mock.calls.length]).toEqual([
      finished + 1,
      finished + 1,
      finished,
    ])
  },
)
