import { type HostedAgent, isRecord, type TryResult } from '@greenroom/studio-types'
import type { Report } from '../output.ts'
import { fingerprint, holdsEdits, readDefinitionFile, writeDefinitionFile } from './definition-file.ts'
import type { Action, VerbInput, VerbName } from './verbs.ts'

const fileOf = (name: string): string => `${name}.studio.json`
const definitionIn = async (file?: string) => (file ? (await readDefinitionFile(file)).definition : undefined)

export const actions: Record<VerbName, Action> = {
  async list(client) {
    const agents = (await client.listHostedAgents()).agents.map(summary)
    const width = Math.max(0, ...agents.map(({ name }) => name.length))
    const lines = agents.map(
      ({ name, release, author, stopped }) =>
        `${name.padEnd(width)}  release ${release} by ${author}${stopped ? ', stopped' : ''}`,
    )
    return { data: { agents }, text: lines.join('\n') || 'There are no no-code agents here.' }
  },

  async new(client, { name, file, note }) {
    return report(
      'Made',
      await client.createHostedAgent({ name, note, definition: await definitionIn(file) }),
    )
  },

  async pull(client, { name, out: file = fileOf(name), force }) {
    const agent = await client.getHostedAgent({ name })
    if (!force && (await holdsEdits(file, agent)))
      throw new Error(
        `${file} has edits that were not pushed. Pull to another file with --out, or drop them with --force.`,
      )
    await writeDefinitionFile(file, agent)
    return report(`Wrote ${file} from`, agent, { file })
  },

  async push(client, { name, file = fileOf(name), note, force }) {
    const held = await readDefinitionFile(file)
    const newest = await client.getHostedAgent({ name })
    if (!force && held.fingerprint !== fingerprint(newest.definition)) {
      throw new Error(
        `${file} was not pulled from ${name} as it is now, at release ${newest.release} by ${newest.author} in ${newest.env}. ` +
          'Pull to another file with --out and carry your edits over, or save over that release with --force.',
      )
    }
    const saved = await client.saveHostedAgent({
      name,
      definition: held.definition,
      based_on: newest.release,
      note,
    })
    await writeDefinitionFile(file, saved)
    const changed = saved.release !== newest.release
    return report(changed ? 'Saved' : 'Nothing changed in', saved, { file, changed })
  },

  async try(client, { name, tool, file, arguments: given = {} }) {
    const definition = await definitionIn(file)
    const { tools } = definition ?? (await client.getHostedAgent({ name })).definition
    const typed = withTypes(given, named(tools, tool)?.params)
    const result = await client.tryHostedTool({ name, tool, arguments: typed, definition })
    return { data: result, text: describeTry(result), failed: result.error !== null }
  },

  async deploy(client, { name, release, note }) {
    return report('Deployed', await client.deployHostedAgent({ name, release, note }))
  },

  async code(client, { name, out }) {
    const { saveProject } = await import('./save-project.ts')
    const archive = await client.exportHostedAgent({ name })
    const path = await saveProject(new Uint8Array(await archive.arrayBuffer()), name, out)
    return { data: { path }, text: `Wrote ${path}. Its README says how to run it.` }
  },
}

function summary({ definition: _, ...rest }: HostedAgent): Omit<HostedAgent, 'definition'> {
  return rest
}

function report(done: string, agent: HostedAgent, more?: object): Report {
  return {
    data: { ...summary(agent), ...more },
    text: `${done} ${agent.name}, release ${agent.release} in ${agent.env}.`,
  }
}

/** The list may come from a file that nothing has checked yet. */
function named(list: unknown, name: string): Record<string, unknown> | undefined {
  return Array.isArray(list) ? list.filter(isRecord).find((item) => item.name === name) : undefined
}

/** `007` stays text where the tool wants text. What is not of its type is left for Studio to refuse. */
function withTypes(given: Required<VerbInput>['arguments'], params: unknown): typeof given {
  const entries = Object.entries(given).map(([name, value]) => {
    const type = named(params, name)?.type ?? 'string'
    const isLiteral = typeof value === 'string' && /^(true|false|-?(0|[1-9]\d*)(\.\d+)?)$/.test(value)
    return [name, type !== 'string' && isLiteral ? JSON.parse(value) : value]
  })
  return Object.fromEntries(entries)
}

function describeTry({ request, status, duration_ms, model_reads }: TryResult): string {
  const outcome = `${status ?? 'No answer'} in ${Math.round(duration_ms)} ms`
  return [...(request ? [`${request.method} ${request.url}`, outcome] : []), model_reads].join('\n')
}
