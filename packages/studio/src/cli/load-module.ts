import { existsSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseEnv } from 'node:util'
import { toErrorInfo } from '@greenroom/studio-types'
import { createJiti } from 'jiti'
import { readText } from './read-text.ts'

/** Imports a user's TypeScript or JavaScript file, with the variables of `.env`, and gives its exports. */
export async function loadModule(file: string): Promise<Record<string, unknown>> {
  const path = resolve(file)
  if (!existsSync(path)) throw new Error(`There is no file ${file}.`)
  await loadEnvFile()
  try {
    return await createJiti(path, { interopDefault: false, tsconfigPaths: true }).import(path)
  } catch (cause) {
    throw new Error(`${file} did not load. ${toErrorInfo(cause).message}`, { cause })
  }
}

/** A variable that is already set wins. */
async function loadEnvFile(): Promise<void> {
  // A folder of that name is Python's.
  if (!statSync('.env', { throwIfNoEntry: false })?.isFile()) return
  for (const [name, value] of Object.entries(parseEnv(await readText('.env')))) process.env[name] ??= value
}
