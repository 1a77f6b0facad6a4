import { existsSync } from 'node:fs'
import { readFile, realpath } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { packageRoot } from '../own-package.ts'
import { type Files, readFiles } from './files.ts'

type Dependencies = Record<string, string>

export interface Manifest {
  name?: string
  files?: string[]
  scripts?: Record<string, string>
  dependencies?: Dependencies
  devDependencies?: Dependencies
  peerDependencies?: Dependencies
}

const SCOPE = '@greenroom/'
const VENDOR = 'vendor/greenroom'

/** A path, an address or a workspace. Anything else is a version, which a registry would be asked for. */
const isLocated = (range: string): boolean => /[:/]/.test(range)

/**
 * Gives a project's `package.json`, and a copy of each Greenroom package that it needs from the installation
 * that runs this command. The packages are not published, so a registry must never be asked for them.
 */
export async function vendorGreenroom(project: Manifest): Promise<Files> {
  const files: Files = {}
  const copied = new Set<string>()

  async function copy(name: string, dependent: string): Promise<void> {
    if (copied.has(name)) return
    copied.add(name)
    const root = await findPackage(name, dependent)
    const folder = `${VENDOR}/${name.slice(SCOPE.length)}`
    const manifest: Manifest = JSON.parse(await readFile(join(root, 'package.json'), 'utf8'))
    for (const entry of manifest.files ?? []) {
      for (const [path, bytes] of Object.entries(await readFiles(root, entry)))
        files[`${folder}/${path}`] = bytes
    }
    files[`${folder}/package.json`] = toJson({
      ...manifest,
      scripts: undefined,
      devDependencies: undefined,
      dependencies: await link(manifest.dependencies, root, '..', () => true),
      // Those among Greenroom's packages are optional, and may name a workspace.
      peerDependencies: Object.fromEntries(
        Object.entries(manifest.peerDependencies ?? {}).filter(([peer]) => !peer.startsWith(SCOPE)),
      ),
    })
  }

  async function link(
    dependencies: Dependencies | undefined,
    dependent: string,
    vendor: string,
    needsCopy: (range: string) => boolean,
  ): Promise<Dependencies | undefined> {
    const linked = dependencies && { ...dependencies }
    for (const [name, range] of Object.entries(dependencies ?? {})) {
      if (!linked || !name.startsWith(SCOPE) || !needsCopy(range)) continue
      await copy(name, dependent)
      linked[name] = `file:${vendor}/${name.slice(SCOPE.length)}`
    }
    return linked
  }

  const own = (dependencies?: Dependencies) =>
    link(dependencies, packageRoot, VENDOR, (range) => !isLocated(range))
  const manifest = {
    ...project,
    dependencies: await own(project.dependencies),
    devDependencies: await own(project.devDependencies),
  }
  return { 'package.json': toJson(manifest), ...files }
}

async function findPackage(name: string, dependent: string): Promise<string> {
  if (name === `${SCOPE}studio`) return packageRoot
  const folders = createRequire(join(dependent, 'package.json')).resolve.paths(name) ?? []
  const found = folders.map((folder) => join(folder, name)).find((folder) => existsSync(folder))
  if (!found) throw new Error(`The project needs ${name}, which is not installed beside this command.`)
  return realpath(found)
}

function toJson(value: object): Uint8Array {
  return Buffer.from(`${JSON.stringify(value, null, 2)}\n`)
}
