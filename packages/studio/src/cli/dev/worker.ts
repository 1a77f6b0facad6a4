// The process that loads and serves one version of the user's code.
import { sep } from 'node:path'
import { isRecord, toErrorInfo } from '@greenroom/studio-types'
import { createJiti } from 'jiti'
import { defaultsWanted, type ListenDefaults, type Listening, listenings } from '../../listen.ts'
import { Studio } from '../../studio.ts'
import { loadModule } from '../load-module.ts'
import { readExports } from './exports.ts'
import { prepareHandOver } from './hand-over.ts'
import { reportImports, wantedFiles } from './imports.ts'
import type { FromWorker, LoadOrder, ToWorker } from './messages.ts'

/** For `onShutdown`, after which a timer or a pool that the file left open no longer keeps the process. */
const CLEAN_UP_MS = 5000

// This process starts ahead of the save that it is for, so the compiler loads while nobody waits.
createJiti(import.meta.url, { fsCache: false }).transform({ source: 'export let warm: true', ts: true })

const send = (message: FromWorker): void => void (process.connected && process.send?.(message))
const sendImport = (path: string): void => send({ type: 'import', path, at: Date.now() })
const reportData = reportImports(sendImport)
let retire: (() => Promise<void>) | undefined
let runtime: Listening['runtime']

listenings.subscribe((message) => {
  if (retire) return
  const listening = message as Listening
  const { app, url, token } = listening
  runtime = listening.runtime
  const query = token ? `/?token=${token}` : ''
  const handOver = prepareHandOver(app)
  retire = async () => {
    await handOver()
    // Closes the Studio in the way that it was started for, with its stores and `onShutdown`.
    process.emit('SIGTERM')
    await app.close()
    process.channel?.unref()
    setTimeout(process.exit, CLEAN_UP_MS).unref()
  }
  reportData()
  url.then((address) => send({ type: 'serving', url: address + query }), fail)
})

process.on('message', (order: ToWorker) => {
  if (order.type === 'load') serve(order).catch(fail)
  else if (order.type === 'warn') runtime?.showWarning(order.message)
  else if (retire) retire().catch(fail)
  else process.exit()
})
send({ type: 'waiting' })

async function serve({ file, port, host, token }: LoadOrder): Promise<void> {
  if (port !== undefined) process.env.RUNNER_PORT = String(port)
  // Only the first Studio to start is the command's.
  defaultsWanted.subscribe((defaults) => {
    if (!retire) Object.assign(defaults as ListenDefaults, { hostname: host, token })
  })
  const exports = await loadModule(file)
  // The file has started a Studio itself.
  if (retire) return
  const made = Object.values(exports).find((value) => value instanceof Studio)
  if (made) return made.serve({ port, log: false })

  const { targets, options } = readExports(file, exports)
  const { signal, onShutdown } = options
  await new Studio(targets, options).serve({
    port: port ?? options.port,
    hostname: host ?? options.hostname,
    signal,
    onShutdown,
    log: false,
  })
}

function fail(error: unknown): void {
  const causes = [error]
  for (const each of causes)
    if (each instanceof Error && each.cause && causes.length < 9) causes.push(each.cause)
  const cause = causes.at(-1)
  reportData()
  for (const path of wantedFiles(cause)) sendImport(path)
  const cannotListen = isRecord(cause) && ['bind', 'listen'].includes(String(cause.syscall))
  const message = [toErrorInfo(error).message, ...ownFrames(cause)].join('\n')
  process.send?.({ type: 'failed', message, cannotListen } satisfies FromWorker, () => process.exit(1))
}

/** The lines of a stack that are in the user's code. */
function ownFrames(error: unknown): string[] {
  const foreign = [`${sep}node_modules${sep}`, 'node:', '/dist/', '<anonymous>)']
  const lines = error instanceof Error ? (error.stack?.split('\n') ?? []) : []
  return lines.filter((line) => /^\s+at .*:\d+/.test(line) && !foreign.some((part) => line.includes(part)))
}
