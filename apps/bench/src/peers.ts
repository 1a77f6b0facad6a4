import { execFileSync } from 'node:child_process'
import { statSync } from 'node:fs'

/** Gives the folder `peers/<name>/`, installed from its lockfile if that is newer than the last install. */
export function installPeer(name: string): URL {
  const folder = new URL(`../peers/${name}/`, import.meta.url)
  const changed = (path: string): number =>
    statSync(new URL(path, folder), { throwIfNoEntry: false })?.mtimeMs ?? 0
  if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
    console.error(`Installing ${folder.pathname}`)
    execFileSync('npm', ['ci', '--no-audit', '--no-fund', '--loglevel=error'], {
      cwd: folder,
      stdio: ['ignore', process.stderr, process.stderr],
    })
  }
  return folder
}
