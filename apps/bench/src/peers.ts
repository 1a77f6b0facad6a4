import { execFileSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { delimiter, dirname } from 'node:path'

const OLDEST_NODE = 22

export interface Peers {
  /** The Node program that runs them. */
  node: string
  version: string
  /** Gives the folder `peers/<name>/`, installed from its lockfile if that is newer than the last install. */
  install(name: string): URL
}

/** Gives nothing, and says why, when there is no Node that the peers run on. */
export function findPeers(): Peers | undefined {
  const asked = process.env.BENCH_PEER_NODE || process.execPath
  const [node = asked, version = ''] = execFileSync(
    asked,
    ['-p', 'process.execPath + "\\n" + process.version'],
    {
      encoding: 'utf8',
    },
  ).split('\n')
  if (Number.parseInt(version.slice(1), 10) >= OLDEST_NODE) {
    return { node, version, install: (name) => install(new URL(`../peers/${name}/`, import.meta.url), node) }
  }
  console.error(
    `The peers are left out: they need Node ${OLDEST_NODE} or newer, and this is ${version}. Set BENCH_PEER_NODE to the path of a newer node.`,
  )
  return undefined
}

function install(folder: URL, node: string): URL {
  const changed = (path: string): number =>
    statSync(new URL(path, folder), { throwIfNoEntry: false })?.mtimeMs ?? 0
  if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
    console.error(`Installing ${folder.pathname}`)
    // Native addons are built against the headers of the Node that will load them.
    const nodedir = `--nodedir=${dirname(dirname(node))}`
    execFileSync('npm', ['ci', '--no-audit', '--no-fund', '--loglevel=error', nodedir], {
      cwd: folder,
      env: { ...process.env, PATH: dirname(node) + delimiter + process.env.PATH },
      stdio: ['ignore', process.stderr, process.stderr],
    })
  }
  return folder
}
