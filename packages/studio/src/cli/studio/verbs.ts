import type { StudioClient } from '@greenroom/studio-client'
import { type ConnectionOptions, connect } from '../connection.ts'
import type { Report } from '../output.ts'

export interface VerbInput {
  name: string
  tool: string
  /** A string becomes the type that the tool declares for it. */
  arguments?: Record<string, string | number | boolean>
  file?: string
  out?: string
  note?: string
  release?: number
  force?: boolean
}

export interface Place {
  prod?: boolean
  org?: string
}

export type Action = (client: StudioClient, input: VerbInput) => Promise<Report & { failed?: boolean }>

export interface Verb {
  summary: string
  needs: ('name' | 'tool')[]
  /** What each optional input means to this verb. */
  takes: Partial<Record<Exclude<keyof VerbInput, 'name' | 'tool'>, string>>
}

export type VerbName = 'list' | 'new' | 'pull' | 'push' | 'try' | 'deploy' | 'code'

const note = 'a note for the release'

/** The command `greenroom studio` and the `studio` tool of `greenroom mcp` are both made from this table. */
export const VERBS: Record<VerbName, Verb> = {
  list: { summary: 'List no-code agents', needs: [], takes: {} },
  new: {
    summary: 'Make an agent',
    needs: ['name'],
    takes: { file: 'a definition to start from, in place of the starter', note },
  },
  pull: {
    summary: 'Write the definition of an agent to a file',
    needs: ['name'],
    takes: { out: 'the file (default: <name>.studio.json)', force: 'replace edits that were not pushed' },
  },
  push: {
    summary: 'Save an edited file as the next release',
    needs: ['name'],
    takes: {
      file: 'the file (default: <name>.studio.json)',
      note,
      force: 'save over changes that were made since the pull',
    },
  },
  try: {
    summary: "Send a tool's request for real, and show the answer",
    needs: ['name', 'tool'],
    takes: {
      arguments: "the tool's arguments",
      file: 'take the tool from this file, and not from the release',
    },
  },
  deploy: {
    summary: 'Copy a sandbox release to production',
    needs: ['name'],
    takes: { release: 'the sandbox release (default: the newest)', note },
  },
  code: {
    summary: 'Export an agent as a TypeScript project',
    needs: ['name'],
    takes: { out: 'a folder to unpack it into (default: write <name>.zip)' },
  },
}

export async function runVerb(
  verb: VerbName,
  { prod, org, ...connection }: ConnectionOptions & Place,
  input: VerbInput,
): ReturnType<Action> {
  const headers = { ...(prod && { 'greenroom-env': 'production' }), ...(org && { 'greenroom-org': org }) }
  const [client, { actions }] = await Promise.all([connect(connection, headers), import('./actions.ts')])
  return actions[verb](client, input)
}
