import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { isStudioError } from '@greenroom/studio-client'
import { expect, test } from 'vitest'
import { countTo, databases, scratchFolder, until } from '../harness.ts'
import { checkEffects, Ledger, PROMPTS, seededPicks } from './ledger.ts'
import { startServer } from './processes.ts'

const kills = Number(process.env.CRASH_KILLS ?? 20)

/** Waiting for leases to end is slow, so that is done once in so many kills. */
const KILLS_PER_ROUND = 10

test.each(databases)(
  `survives ${kills} kills under load on %s`,
  { timeout: 60_000 + kills * 10_000 },
  async (_, database) => {
    const effects = join(scratchFolder(), 'effects')
    writeFileSync(effects, '')
    const settings = { effects, database: database().options }
    const pick = await seededPicks()

    let ledger = new Ledger()
    let server = await startServer(settings)
    let interrupted = 0
    for (let kill = 1; kill <= kills; kill++) {
      const { client } = server
      let isKilled = false
      const repeat = async (work) => {
        try {
          while (!isKilled) await work()
        } catch (error) {
          if (!isKilled || isStudioError(error)) throw error
        }
      }
      const load = Promise.all([
        ...countTo(4).map(() => repeat(() => ledger.converse(client, PROMPTS[pick(PROMPTS.length)]))),
        repeat(() => ledger.settlePauses(client, pick).then(() => sleep(20))),
      ])
      // Counted in runs, so that a slow machine gets as far as a fast one.
      const killAt = ledger.runs.size + 4 + pick(16)
      await Promise.race([load, until(() => ledger.runs.size >= killAt).then(() => sleep(pick(40)))])
      isKilled = true
      await server.kill()
      await load

      server = await startServer(settings)
      await ledger.check(server.client)
      if (kill % KILLS_PER_ROUND === 0 || kill === kills) {
        interrupted += await ledger.finish(server.client, pick)
        ledger = new Ledger()
      }
    }

    await checkEffects(server.client, effects)
    // The test proves nothing unless kills hit runs.
    expect(interrupted).toBeGreaterThan(0)
  },
)
