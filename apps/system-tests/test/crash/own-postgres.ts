import { execFile, execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, existsSync, readdirSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { onTestFinished } from 'vitest'
import { scratchFolder } from '../harness.ts'

const INSTALLED = '/usr/lib/postgresql'

export const canStartPostgres = existsSync(INSTALLED) || Boolean(process.env.CI)
if (!canStartPostgres) console.warn("Skipping the test of a database restart. It needs Debian's postgresql.")

/** A server that the test may stop. */
export async function ownPostgres() {
  const bin = join(INSTALLED, String(Math.max(...readdirSync(INSTALLED).map(Number))), 'bin')
  const cwd = scratchFolder()
  // PostgreSQL refuses to run as root.
  const uid = process.getuid() || Number(execFileSync('id', ['-u', 'postgres']))
  chownSync(cwd, uid, -1)
  const run = (program, ...args) =>
    promisify(execFile)(join(bin, program), ['-D', 'data', ...args], { cwd, uid })

  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address()
  probe.close()

  const start = () => run('pg_ctl', 'start', '-l', 'log', '-o', `-h 127.0.0.1 -p ${port} -k ''`)
  const stop = (mode) => run('pg_ctl', 'stop', '-m', mode)
  await run('initdb', '--auth=trust', '--username=postgres', '--encoding=UTF8', '--no-locale', '--no-sync')
  await start()
  onTestFinished(() => stop('immediate'))
  return { connectionString: `postgres://postgres@127.0.0.1:${port}/postgres`, start, stop }
}
