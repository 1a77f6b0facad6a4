import type { Tool } from '@greenroom/agent-core'
import { SandboxToolPolicyError } from '@greenroom/studio-types'
import { cutPage, skipToLine } from '../session/text-page.ts'
import { define, relativePath, type ToolRecipe } from './definition.ts'
import { formatEntries } from './format.ts'
import { choose } from './policy.ts'

const PATH = { type: 'string', description: 'Relative to the workspace' } as const

export function readFileTool(recipe: ToolRecipe): Tool {
  const { session, policy } = recipe
  const { fallback, max } = policy.readLines
  return define(recipe, {
    description:
      'Read lines of a text file in the sandbox. If there are more, call again from nextStartLine.',
    input: {
      type: 'object',
      properties: {
        path: PATH,
        startLine: { type: 'integer', minimum: 1, description: 'The first line is 1, which is the default' },
        lineCount: { type: 'integer', minimum: 1, description: `${fallback} by default, and ${max} at most` },
      },
      required: ['path'],
    },
    async execute({ path, startLine = 1, lineCount }) {
      const page = {
        startLine,
        lineCount: choose('lineCount', lineCount, policy.readLines),
        maxBytes: policy.readBytes,
      }
      const file = relativePath(session, path)
      if (session.readTextFilePage) return session.readTextFilePage(file, page)
      return cutPage(skipToLine(await session.readFile(file), startLine), page)
    },
  })
}

export function writeFileTool(recipe: ToolRecipe): Tool {
  const { session, policy } = recipe
  return define(recipe, {
    description: 'Create or replace a text file in the sandbox. Parent directories are created.',
    input: {
      type: 'object',
      properties: { path: PATH, content: { type: 'string' } },
      required: ['path', 'content'],
    },
    async execute({ path, content }) {
      const size = Buffer.byteLength(content)
      if (size > policy.writeBytes) {
        throw new SandboxToolPolicyError(
          `The content has ${size} bytes, and at most ${policy.writeBytes} may be written.`,
        )
      }
      const file = relativePath(session, path)
      await session.writeTextFile(file, content)
      return `Wrote ${size} bytes to ${file}.`
    },
  })
}

export function listFilesTool(recipe: ToolRecipe): Tool {
  const { session } = recipe
  return define(recipe, {
    description:
      'List one directory of the sandbox, by default the workspace: a line for each type, size and path.',
    input: { type: 'object', properties: { path: PATH } },
    execute: async ({ path }) => formatEntries(await session.listFiles(relativePath(session, path || '.'))),
  })
}
