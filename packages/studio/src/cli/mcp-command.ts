import type { Command } from 'commander'
import { withConnection } from './connection.ts'

export function addMcpCommand(program: Command): void {
  withConnection(program.command('mcp'))
    .description(
      'Offer a running Studio to a coding assistant, as an MCP server on standard input and output',
    )
    .action(async (options) => {
      const { serveMcp } = await import('./mcp/server.ts')
      await serveMcp(options)
    })
}
