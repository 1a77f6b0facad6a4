import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { toErrorInfo } from '@greenroom/studio-types'
import { createJiti } from 'jiti'

/** Imports a user's TypeScript or JavaScript file, and gives its exports. */
export async function loadModule(file: string): Promise<Record<string, unknown>> {
  const path = resolve(file)
  if (!existsSync(path)) throw new Error(`There is no file ${file}.`)
  try {
    return await createJiti(path, { interopDefault: false, tsconfigPaths: true }).import(path)
  } catch (error) {
    throw new Error(`${file} did not load. ${toErrorInfo(error).message}`)
  }
}
