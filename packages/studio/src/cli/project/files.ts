import { existsSync } from 'node:fs'
import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises'
import { dirname, join, resolve, sep } from 'node:path'

/** By path, with forward slashes. */
export type Files = Record<string, Uint8Array>

/** Reads a file, or every file of a folder, under paths that start at `root`. */
export async function readFiles(root: string, path = ''): Promise<Files> {
  const full = join(root, path)
  if ((await stat(full)).isFile()) return { [path]: await readFile(full) }
  const inside = (await readdir(full)).map((name) => readFiles(root, path ? `${path}/${name}` : name))
  return Object.assign({}, ...(await Promise.all(inside)))
}

/** Writes nothing if a file would land outside the folder, or on one that exists and is not `replaceable`. */
export async function writeFiles(folder: string, files: Files, replaceable: string[] = []): Promise<void> {
  for (const path of Object.keys(files)) {
    const target = resolve(folder, path)
    if (!target.startsWith(join(resolve(folder), sep))) throw new Error(`${path} is outside ${folder}.`)
    if (existsSync(target) && !replaceable.includes(path))
      throw new Error(`${join(folder, path)} exists, so nothing was written. Choose another folder.`)
  }
  for (const [path, bytes] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true })
    await writeFile(join(folder, path), bytes)
  }
}
