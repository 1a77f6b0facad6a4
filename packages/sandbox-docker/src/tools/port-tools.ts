import type { Tool } from '@greenroom/agent-core'
import { define, sessionWith, type ToolRecipe } from './definition.ts'
import { formatPort } from './format.ts'
import { choose } from './policy.ts'

export function listPortsTool(recipe: ToolRecipe): Tool {
  const session = sessionWith(recipe, 'publishedPorts')
  return define(recipe, {
    description: "List the sandbox's published ports, and the host address of each.",
    execute: () => session.publishedPorts.map(formatPort).join('\n') || 'No ports are published.',
  })
}

export function waitForPortTool(recipe: ToolRecipe): Tool {
  const session = sessionWith(recipe, 'waitForPort')
  const { waitTimeoutMs } = recipe.policy
  return define(recipe, {
    description: 'Wait until a server in the sandbox listens on a published port. It must listen on 0.0.0.0.',
    input: {
      type: 'object',
      properties: {
        containerPort: { type: 'integer', minimum: 1, maximum: 65_535 },
        timeoutMs: { type: 'integer', minimum: 1, description: `${waitTimeoutMs.max} at most` },
      },
      required: ['containerPort'],
    },
    async execute(args, { signal }) {
      const timeoutMs = choose('timeoutMs', args.timeoutMs, waitTimeoutMs)
      return `Ready: ${formatPort(await session.waitForPort(args.containerPort, { timeoutMs, signal }))}`
    },
  })
}
