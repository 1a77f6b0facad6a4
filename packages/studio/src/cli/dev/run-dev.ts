import { randomBytes } from 'node:crypto'
import { existsSync, statSync } from 'node:fs'
import { onStopSignal } from '../../signals.ts'
import { type OutputOptions, print } from '../output.ts'
import { type DevEvent, Reloader } from './reloader.ts'

export interface DevOptions extends OutputOptions {
  port?: number
  host?: string
}

const USUAL_FILES = ['agents', 'src/agents'].flatMap((stem) =>
  ['ts', 'mts', 'js', 'mjs'].map((ending) => `${stem}.${ending}`),
)

export async function runDev(given: string | undefined, options: DevOptions): Promise<void> {
  const file = given ?? USUAL_FILES.find((path) => existsSync(path))
  if (!file)
    throw new Error('There is no agents.ts here. Name a file, or start a project with `greenroom init`.')
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Error(`There is no file ${file}.`)

  function report(event: DevEvent): void {
    if (event.event === 'error' && !options.json) console.error(describe(event))
    else print(options, { data: event, text: describe(event) })
  }

  const order = { file, port: options.port, host: options.host, token: randomBytes(24).toString('base64url') }
  const reloader = new Reloader(order, report, options.json === true)
  const release = onStopSignal(() => reloader.stop())
  await reloader.run().finally(release)
}

function describe(event: DevEvent): string {
  switch (event.event) {
    case 'serving':
      return `Greenroom is at ${event.url}\nSave a file to reload it. Ctrl-C stops.`
    case 'reloaded':
      return `Reloaded in ${event.ms} ms.`
    case 'error':
      return `error: ${event.message}\n${event.serving ? 'The last good version is still being served.' : 'Nothing is being served. Save a file to try again.'}`
  }
}
