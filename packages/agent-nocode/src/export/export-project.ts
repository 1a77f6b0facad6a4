import type { Definition } from '@greenroom/studio-types'

/** A zip of a TypeScript project that runs the agent as code. `version` is Greenroom's, for its README. */
export async function exportProject(
  name: string,
  definition: Definition,
  { version }: { version: string },
): Promise<Uint8Array> {
  const [{ zipSync }, { projectFiles }] = await Promise.all([import('fflate'), import('./project-files.ts')])
  const files = Object.entries(projectFiles(name, definition, version))
  return zipSync(Object.fromEntries(files.map(([path, text]) => [path, Buffer.from(text)])))
}
