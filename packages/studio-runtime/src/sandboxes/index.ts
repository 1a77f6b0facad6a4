import { hostname } from 'node:os'
import type { sandboxRoutes } from '@greenroom/studio-types'
import type { Feature, RuntimeContext } from '../feature.ts'
import { FileReply } from '../replies.ts'
import { SandboxInspector } from './inspector.ts'

export function createSandboxFeature({ agents, stores }: RuntimeContext): Feature<typeof sandboxRoutes> {
  const owner = stores.kind === 'sqlite' ? undefined : { host: hostname(), pid: process.pid }
  const inspector = new SandboxInspector(agents, owner)
  return {
    api: {
      listSandboxes: () => inspector.list(),
      getSandbox: ({ sandboxRef }) => inspector.get(sandboxRef),
      listSandboxFiles: ({ sandboxRef, path }) => inspector.listFiles(sandboxRef, path),
      async readSandboxFile({ sandboxRef, path, download }) {
        const { name, bytes } = await inspector.readFile(sandboxRef, path)
        // Whatever the file holds, a browser never renders it.
        return new FileReply(bytes, {
          'content-type': 'application/octet-stream',
          'x-content-type-options': 'nosniff',
          'content-disposition': `${download ? 'attachment' : 'inline'}; filename*=UTF-8''${encodeName(name)}`,
        })
      },
      listSandboxPorts: ({ sandboxRef }) => inspector.listPorts(sandboxRef),
      listSandboxProcesses: ({ sandboxRef }) => inspector.listProcesses(sandboxRef),
      readSandboxProcessLogs: ({ sandboxRef, processId, tailBytes }) =>
        inspector.readProcessLogs(sandboxRef, processId, tailBytes),
    },
    capabilities: () => (inspector.count() > 0 ? { sandboxes: { enabled: true } } : {}),
    status: () => ({ counts: { sandboxes: inspector.count() } }),
  }
}

/** RFC 8187 escapes four characters that `encodeURIComponent` leaves. */
function encodeName(name: string): string {
  return encodeURIComponent(name).replace(
    /['()*]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  )
}
