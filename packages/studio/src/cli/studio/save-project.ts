import { unzipSync, zipSync } from 'fflate'
import { type Files, writeFiles } from '../project/files.ts'
import { vendorGreenroom } from '../project/vendor.ts'

/** Adds the packages that an exported project needs, and writes it into a folder or as a zip. Gives the path. */
export async function saveProject(archive: Uint8Array, name: string, folder?: string): Promise<string> {
  const exported = unzipSync(archive, { filter: (file) => !file.name.endsWith('/') })
  const manifest = JSON.parse(new TextDecoder().decode(exported['package.json']))
  const files: Files = { ...exported, ...(await vendorGreenroom(manifest)) }
  if (folder) await writeFiles(folder, files)
  else await writeFiles('.', { [`${name}.zip`]: zipSync(files) })
  return folder ?? `${name}.zip`
}
