import { execFile } from 'node:child_process'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { installPeer } from '../peers.ts'

export interface Case {
  steps: number
  concurrency: number
}

export interface Contender {
  name: string
  /** Steps a second, for each case. */
  measure(cases: Case[], seconds: number): Promise<number[]>
}

const OFFLINE = {
  MASTRA_TELEMETRY_DISABLED: '1',
  MASTRA_OFFLINE: '1',
  MASTRA_AUTO_REFRESH_PROVIDERS: 'false',
  MASTRA_AUTO_REFRESH_PRICING: 'false',
  LANGSMITH_TRACING: 'false',
}

/** Each peer is called as a library in a process of its own, so unlike Greenroom it pays for no HTTP. */
export function stepPeers(): Contender[] {
  const cwd = installPeer('steps')
  const peer = (name: string, script: string, settings: object = {}): Contender => ({
    name,
    async measure(cases, seconds) {
      const folder = await mkdtemp(join(tmpdir(), 'greenroom-bench-'))
      try {
        const args = [script, JSON.stringify({ ...settings, cases, seconds, folder })]
        const { stdout } = await promisify(execFile)(process.execPath, args, {
          cwd,
          env: { ...process.env, ...OFFLINE },
        })
        return JSON.parse(stdout.trim().split('\n').at(-1) ?? '')
      } finally {
        await rm(folder, { recursive: true })
      }
    },
  })

  const databaseUrl = process.env.BENCH_POSTGRES_URL
  if (!databaseUrl)
    console.error('DBOS is left out: set BENCH_POSTGRES_URL to a database that it may write to.')
  return [
    peer('Mastra', 'mastra.js', { synchronous: 'FULL' }),
    peer('Mastra, no fsync', 'mastra.js'),
    peer('LangGraph', 'langgraph.js', { synchronous: 'FULL' }),
    peer('LangGraph, no fsync', 'langgraph.js', { synchronous: 'NORMAL' }),
    ...(databaseUrl ? [peer('DBOS', 'dbos.js', { databaseUrl })] : []),
  ]
}
