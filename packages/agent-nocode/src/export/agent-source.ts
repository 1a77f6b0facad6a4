import {
  type Definition,
  type DefinitionCollect,
  type DefinitionField,
  type DefinitionTool,
  secretsOf,
} from '@greenroom/studio-types'
import { channelRules, identityRules } from '../app/prompt.ts'
import { Code, indent, isIdentifier, print, printCall } from './source.ts'

const ARGS = new Code('args')
const RUN = new Code('run')
const ZOD_TYPES = { string: 'z.string()', number: 'z.number()', integer: 'z.int()', boolean: 'z.boolean()' }

/** The text of `agents.ts`. */
export function agentSource(name: string, { instructions, greeting, collect }: Definition): string {
  const paragraphs = [
    instructions,
    greeting &&
      ('say' in greeting
        ? `Begin your first reply with: ${greeting.say}`
        : `In your first reply: ${greeting.reply}`),
    collect &&
      'Ask the caller for the values of the collect tool, and call it once you have all that it requires.',
  ].filter(Boolean)
  return `import { Agent, AgentBuilder } from "@greenroom/agent-core"
import { callOfRun, fill } from "@greenroom/agent-nocode"
import { model } from "./model.ts"
import { tools } from "./tools.ts"

const instructions = ${print(paragraphs.join('\n\n'))}

const rules = ${print(identityRules())}

const channels = ${print({ text: channelRules('text'), voice: channelRules('voice') })}

function agentFor(call = callOfRun()) {
  return new AgentBuilder(${print(name)}, model)
    .instructions(fill(instructions, call))
    .instructions(rules)
    .instructions(channels[call.medium])
    .tools(tools)
    .build()
}

/** Each run fills the variables of the instructions from its own metadata. */
export const agent = new Agent({
  ...agentFor().config,
  forRun: async ({ options }) => agentFor(callOfRun(options?.metadata)),
})
`
}

/** The text of `tools.ts`. */
export function toolsSource(definition: Definition): string {
  const { collect } = definition
  const tools = [...definition.tools.map(requestTool), ...(collect ? [collectTool(collect)] : [])]
  const secrets = secretsOf(definition).map((name) => [
    name,
    new Code(isIdentifier(name) ? `process.env.${name}` : `process.env[${print(name)}]`),
  ])
  const options = {
    secrets: Object.fromEntries(secrets),
    allowHosts: new Code('process.env.ALLOW_HOSTS?.split(",")'),
  }
  return `import { createTool, type Tool } from "@greenroom/agent-core"
import { ${collect ? 'callOfRun, fill, ' : ''}Requests } from "@greenroom/agent-nocode"
import { z } from "zod"

/** Sends only to public https hosts, and masks these secrets in every answer. */
const requests = ${printCall('new Requests', options).source}

export const tools: Tool[] = ${print(tools)}
`
}

function requestTool({
  name,
  description,
  params,
  method,
  url,
  headers,
  fixed,
  timeout_s,
}: DefinitionTool): Code {
  const request = { method, url, headers: unlessEmpty(headers), fixed: unlessEmpty(fixed), timeout_s }
  const send = printCall('requests.send', request, ARGS, RUN)
  return printCall('createTool', {
    name,
    description,
    input: inputOf(params),
    execute: new Code(`(args, run) =>\n  ${indent(send.source)}`),
  })
}

function collectTool({ fields, closing, send_to: url, headers }: DefinitionCollect): Code {
  const post = url && printCall('await requests.post', { url, headers: unlessEmpty(headers) }, ARGS, RUN)
  const result = { saved: ARGS, next: printCall('fill', closing, new Code('callOfRun(run.context)')) }
  const statements = [...(post ? [post.source] : []), `return ${print(result)}`]
  return printCall('createTool', {
    name: 'collect',
    description: 'Saves what the caller has told you, all at once.',
    input: inputOf(fields),
    execute: new Code(`async (args, run) => {\n  ${indent(statements.join('\n'))}\n}`),
  })
}

function inputOf(fields: DefinitionField[]): Code {
  const schemas = fields.map(({ name, type, description, required, enum: choices }) => {
    const base = choices ? `z.enum(${JSON.stringify(choices)})` : ZOD_TYPES[type]
    const described = description ? `.describe(${print(description)})` : ''
    return [name, new Code(`${base}${required ? '' : '.optional()'}${described}`)]
  })
  return printCall('z.object', Object.fromEntries(schemas))
}

function unlessEmpty<Item>(list: Item[]): Item[] | undefined {
  return list.length > 0 ? list : undefined
}
