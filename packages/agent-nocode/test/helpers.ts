import type { CallStart, Definition } from '@greenroom/studio-types'
import { assert, onTestFinished } from 'vitest'
import { checkDefinition, Fence, tryTool } from '../src/index.ts'
import { type ApiHandler, startTestApi } from '../src/testing.ts'

export const SECRET = 'sk_live/4f+9"Qx?z~7&b=1'
export const secrets = { KEY: SECRET }

export const started: CallStart = {
  channel: 'web',
  medium: 'text',
  direction: 'inbound',
  from: '+34600111222',
  to: null,
  caller: { name: 'Ana' },
  started_at: 0,
  env: 'sandbox',
  today: '2027-01-02',
}

export const check = (input: unknown) => checkDefinition(input, { env: 'sandbox', secrets: ['KEY'] })

export function define(input: object): Definition {
  const { definition, problems } = check({ instructions: 'Help.', ...input })
  if (!definition) throw new Error(problems[0]?.message)
  return definition
}

export const toolInput = (tool: object = {}) => ({
  name: 'find',
  description: 'Finds.',
  url: 'https://api.example.com/x',
  ...tool,
})

export function toolOf(changes: object) {
  const [tool] = define({ tools: [toolInput(changes)] }).tools
  assert(tool)
  return tool
}

export const bearer = [{ name: 'Authorization', value: 'Bearer {{secrets.KEY}}' }]

/** An API on loopback, a fence that may reach it, and a way to try a tool whose URL is a path on it. */
export async function openApi(handle?: ApiHandler) {
  const api = await startTestApi(handle)
  const fence = new Fence(api.fence)
  onTestFinished(async () => {
    await fence.close()
    await api.close()
  })
  const attempt = (
    path: string,
    tool: object = {},
    args: unknown = {},
    env: Record<string, string> = secrets,
  ) => tryTool({ tool: toolOf({ url: api.url + path, ...tool }), args, env: 'sandbox', secrets: env, fence })
  return { url: api.url, requests: api.requests, options: api.fence, fence, attempt }
}
