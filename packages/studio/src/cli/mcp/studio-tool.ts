import { isAbsolute, relative, sep } from 'node:path'
import type { McpServer } from '@modelcontextprotocol/server'
import { z } from 'zod'
import type { ConnectionOptions } from '../connection.ts'
import { runVerb, VERBS, type VerbName } from '../studio/verbs.ts'
import { clip, MAX_CHARACTERS } from './results.ts'

const verbs = Object.entries(VERBS).map(([verb, { summary, needs, takes }]) => {
  const optional = Object.entries(takes).map(([input, meaning]) => ` ${input}: ${meaning}.`)
  return `- ${verb}(${needs.join(', ')}): ${summary}.${optional.join('')}`
})

const path = z
  .string()
  .refine((given) => {
    const fromHere = relative('.', given)
    return !isAbsolute(fromHere) && fromHere.split(sep)[0] !== '..'
  }, `It must be inside ${process.cwd()}`)
  .optional()

export function addStudioTool(server: McpServer, connection: ConnectionOptions): void {
  server.registerTool(
    'studio',
    {
      description: `Work on no-code agents, whose definitions are JSON. To change one: pull, edit the file, push. Paths start at ${process.cwd()}.\n${verbs.join('\n')}`,
      inputSchema: z.object({
        verb: z.enum(Object.keys(VERBS) as VerbName[]),
        name: z.string().optional().describe("The agent's name"),
        tool: z.string().optional(),
        arguments: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
        file: path,
        out: path,
        note: z.string().optional(),
        release: z.number().int().min(1).optional(),
        force: z.boolean().optional(),
        prod: z.boolean().optional().describe('Act in production, and not in the sandbox'),
        org: z.string().optional(),
      }),
      annotations: { destructiveHint: true },
    },
    async ({ verb, prod, org, ...given }) => {
      const { needs, takes } = VERBS[verb]
      const missing = needs.find((input) => !given[input])
      if (missing) throw new Error(`${verb} needs ${missing}.`)
      const unused = Object.keys(given).find(
        (input) => !(input in takes) && !needs.some((need) => need === input),
      )
      if (unused) throw new Error(`${verb} does not take ${unused}.`)
      const input = { ...given, name: given.name ?? '', tool: given.tool ?? '' }
      const { text, failed } = await runVerb(verb, { ...connection, prod, org }, input)
      return { content: [{ type: 'text', text: clip(text, MAX_CHARACTERS) ?? '' }], isError: failed }
    },
  )
}
