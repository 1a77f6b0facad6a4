import type { ResultPart } from '@greenroom/studio-types'
import type { CallToolResult, Tool as ListedTool } from '@modelcontextprotocol/client'
import { AgentError } from '../errors.ts'
import { adoptTool, type Tool } from '../tools/tool.ts'
import type { McpServer } from './mcp-server.ts'
import type { McpServerOptions } from './options.ts'

const MAX_NAME_LENGTH = 64

/** A name that every provider takes, and that is not taken. */
export function freeToolName(wanted: string, isTaken: (name: string) => boolean): string {
  const base = wanted.replace(/[^\w-]/g, '_') || '_'
  let name = base.slice(0, MAX_NAME_LENGTH)
  for (let count = 2; isTaken(name); count++)
    name = `${base.slice(0, MAX_NAME_LENGTH - 1 - `${count}`.length)}_${count}`
  return name
}

/** The listed tools as ordinary ones. Those that run only as MCP tasks cannot be called, and are left out. */
export function toTools(server: McpServer, options: McpServerOptions, listed: ListedTool[]): Tool[] {
  const { approval, include, prefix = '', timeoutMs } = options
  const tools = new Map<string, Tool>()
  for (const info of listed) {
    const isWanted = Array.isArray(include) ? include.includes(info.name) : (include?.(info) ?? true)
    if (!isWanted || info.execution?.taskSupport === 'required') continue
    const { $schema, ...input } = info.inputSchema
    const tool = adoptTool({
      name: freeToolName(prefix + info.name, (name) => tools.has(name)),
      description: info.description ?? info.title ?? '',
      input,
      approval: typeof approval === 'function' ? approval(info) : approval,
      timeoutMs,
      execute: async (args, { signal }) =>
        toResult(await server.call(info.name, args as Record<string, unknown>, signal)),
    })
    tools.set(tool.name, Object.assign(tool, { mcpServer: server }))
  }
  return [...tools.values()]
}

function toResult({ content, structuredContent, isError }: CallToolResult): unknown {
  const parts = content.map(toPart)
  const text = parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n')
  if (isError) throw new AgentError('McpToolError', 'mcp_tool', text || 'The tool reported an error.')
  if (parts.some(({ type }) => type === 'image')) return parts
  return text || (structuredContent ?? '')
}

/** What a model cannot be sent is named, so that it knows something was there. */
function toPart(block: CallToolResult['content'][number]): ResultPart {
  const text = (text: string): ResultPart => ({ type: 'text', text })
  switch (block.type) {
    case 'text':
      return text(block.text)
    case 'image':
      return { type: 'image', data: block.data, mediaType: block.mimeType }
    case 'audio':
      return text(`[Audio of type ${block.mimeType}, left out]`)
    case 'resource_link':
      return text(`[Resource ${block.name}: ${block.uri}] ${block.description ?? ''}`.trim())
    case 'resource': {
      const { resource } = block
      if ('text' in resource) return text(`[Resource ${resource.uri}]\n${resource.text}`)
      const mediaType = resource.mimeType ?? 'unknown'
      if (mediaType.startsWith('image/')) return { type: 'image', data: resource.blob, mediaType }
      if (!mediaType.startsWith('text/'))
        return text(`[Resource ${resource.uri} of type ${mediaType}, left out]`)
      return text(`[Resource ${resource.uri}]\n${Buffer.from(resource.blob, 'base64')}`)
    }
  }
}
