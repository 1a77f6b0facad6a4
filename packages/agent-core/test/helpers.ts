import { vi } from 'vitest'
import { z } from 'zod'
import { AgentBuilder, createTool } from '../src/index.ts'
import { scriptedModel } from '../src/testing.ts'

export const builder = (script, id = 'agent') => new AgentBuilder(id, scriptedModel(script))

/** Makes the calls, then answers with their results. */
export const calling =
  (...calls) =>
  ({ results }) =>
    results.length ? results.map(({ text }) => text).join('|') : { calls }

export function spyTool(name, options = {}) {
  const execute = vi.fn(options.execute ?? (() => `${name} ran`))
  return Object.assign(
    createTool({ name, description: name, input: z.looseObject({}), ...options, execute }),
    { spy: execute },
  )
}

export async function collect(stream) {
  const events = []
  for await (const event of stream) events.push(event)
  return events
}

export const never = () => new Promise(() => {})
