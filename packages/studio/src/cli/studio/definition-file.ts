import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { type HostedAgent, isRecord, type JsonObject } from '@greenroom/studio-types'
import { readJson } from '../read-text.ts'

export interface DefinitionFile {
  definition: JsonObject
  /** Of the definition as it was pulled. A file that holds only a definition has none. */
  fingerprint?: unknown
}

/**
 * Tells whether a file was edited since its pull, and whether the agent was. A release's number cannot:
 * each server, org and env counts its own.
 */
export function fingerprint(definition: object): string {
  const sorted = JSON.stringify(definition, (_, value) =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value,
  )
  return createHash('sha256').update(sorted).digest('hex').slice(0, 16)
}

export async function readDefinitionFile(file: string): Promise<DefinitionFile> {
  if (!existsSync(file)) throw new Error(`There is no file ${file}. Pull the agent first.`)
  const content = await readJson(file)
  const pulled = isRecord(content.definition)
  return {
    definition: (pulled ? content.definition : content) as JsonObject,
    fingerprint: pulled ? content.fingerprint : undefined,
  }
}

export async function writeDefinitionFile(
  file: string,
  { name, env, release, definition }: HostedAgent,
): Promise<void> {
  const content = { name, env, release, fingerprint: fingerprint(definition), definition }
  await mkdir(dirname(file), { recursive: true })
  await writeFile(file, `${JSON.stringify(content, null, 2)}\n`)
}

/** Whether writing `agent` to the file would lose something that is only there. */
export async function holdsEdits(file: string, agent: HostedAgent): Promise<boolean> {
  if (!existsSync(file)) return false
  const held = await readDefinitionFile(file).catch(() => undefined)
  return !held || ![held.fingerprint, fingerprint(agent.definition)].includes(fingerprint(held.definition))
}
