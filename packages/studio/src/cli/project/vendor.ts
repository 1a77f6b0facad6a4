import { existsSync } from 'node:fs'
import { readFile, realpath } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { packageRoot } from '../own-package.ts'
import { type Files, readFiles } from './files.ts'

type Dependencies = Record<string, string>

export interface Manifest {
  files?: string[]
  scripts?: Record<string, string>
  dependencies?: Dependencies
  devDependencies?: Dependencies
  peerDependencies?: Dependencies
}

const SCOPE = '@greenroom/'
const VENDOR = 'vendor/greenroom'

const isOurs = (name: string): boolean => name.startsWith(SCOPE)
const shortName = (name: string): string => name.slice(SCOPE.length)

/** How a project depends on its own copy of a package. */
export const vendored = (name: string): string => `file:${VENDOR}/${shortName(name)}`

/**
 * Copies the packages that a project has as `vendored`, and those that they import, from the installation
 * that runs this command. They are not published, so a registry must never be asked for them.
 */
export async function vendorGreenroom({ dependencies, devDependencies }: Manifest): Promise<Files> {
  const files: Files = {}
  const wanted = Object.entries({ ...dependencies, ...devDependencies }).filter(
    ([name, range]) => range === vendored(name),
  )
  /** By name, the folder of a package that imports it. Grows while it is walked. */
  const needed = new Map(wanted.map(([name]) => [name, packageRoot]))

  for (const [name, dependent] of needed) {
    const root = await findPackage(name, dependent)
    const folder = `${VENDOR}/${shortName(name)}`
    const manifest: Manifest = JSON.parse(await readFile(join(root, 'package.json'), 'utf8'))
    for (const entry of manifest.files ?? []) {
      for (const [path, bytes] of Object.entries(await readFiles(root, entry)))
        files[`${folder}/${path}`] = bytes
    }
    const linked = { ...manifest.dependencies }
    for (const imported of Object.keys(linked).filter(isOurs)) {
      linked[imported] = `file:../${shortName(imported)}`
      if (!needed.has(imported)) needed.set(imported, root)
    }
    // Peers of our own are optional, and may name a workspace.
    const peers = Object.entries(manifest.peerDependencies ?? {}).filter(([peer]) => !isOurs(peer))
    files[`${folder}/package.json`] = manifestFile({
      ...manifest,
      scripts: undefined,
      devDependencies: undefined,
      dependencies: linked,
      peerDependencies: Object.fromEntries(peers),
    })
  }
  return files
}

async function findPackage(name: string, dependent: string): Promise<string> {
  if (name === `${SCOPE}studio`) return packageRoot
  const folders = createRequire(join(dependent, 'package.json')).resolve.paths(name) ?? []
  const found = folders.map((folder) => join(folder, name)).find((folder) => existsSync(folder))
  if (!found) throw new Error(`The project needs ${name}, which is not installed beside this command.`)
  return realpath(found)
}

export function manifestFile(manifest: Manifest): Uint8Array {
  return Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`)
}
