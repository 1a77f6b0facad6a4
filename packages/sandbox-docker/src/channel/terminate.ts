import { setTimeout as sleep } from 'node:timers/promises'

const POLL_MS = 20
const MAX_KILL_ROUNDS = 50

type Ask = (script: string) => Promise<string>

interface ProcessRow {
  pid: number
  writesToShell: boolean
  parent: number
  group: number
  session: number
}

/**
 * Ends everything that a shell's command started, with TERM and, after the grace period, KILL. That is its
 * process group, and also what left the group but is in its session, descends from it or writes to its output.
 * Docker has no call for this, so `ask` runs scripts in another shell. They start no program, and so work
 * when the container has run out of processes.
 *
 * `beforeKill` runs if the command ended within the grace period, while the shell is still alive to report it.
 */
export async function terminate(
  ask: Ask,
  shellPid: number,
  graceMs: number,
  beforeKill: () => Promise<unknown>,
): Promise<void> {
  const family = new Set([shellPid])
  const survivors = async () => {
    const rows = parseProcesses(await ask(`gr_processes ${shellPid}`))
    for (let known = 0; known < family.size;) {
      known = family.size
      for (const row of rows) {
        if (row.writesToShell || family.has(row.session) || family.has(row.parent)) family.add(row.pid)
      }
    }
    return rows.filter(({ pid }) => pid !== shellPid && family.has(pid))
  }
  const signal = (name: string, rows: ProcessRow[]) => {
    const strays = rows.filter(({ group }) => group !== shellPid).map(({ pid }) => pid)
    return ask(`kill -${name} -${shellPid} ${strays.join(' ')}`)
  }

  let alive = await survivors()
  await signal('TERM', alive)
  const deadline = performance.now() + graceMs
  while (alive.length > 0 && performance.now() < deadline) {
    await sleep(POLL_MS)
    alive = await survivors()
  }
  if (alive.length === 0) await beforeKill()

  for (let round = 0; round < MAX_KILL_ROUNDS; round++) {
    await signal('KILL', alive)
    alive = await survivors()
    if (alive.length === 0) return
    await sleep(POLL_MS)
  }
}

function parseProcesses(table: string): ProcessRow[] {
  return table.split('\n').flatMap((line) => {
    const [pid, writes, state, parent, group, session] = line.split(' ')
    if (!pid || state === 'Z') return []
    const ids = { pid: Number(pid), parent: Number(parent), group: Number(group), session: Number(session) }
    return [{ ...ids, writesToShell: writes === 'yes' }]
  })
}
