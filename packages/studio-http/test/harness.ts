import type { StudioRuntime } from '@greenroom/studio-runtime'
import { routes } from '@greenroom/studio-types'
import Fastify, { type FastifyInstance, type FastifyServerOptions } from 'fastify'
import { onTestFinished, vi } from 'vitest'
import studioHttp, { type StudioHttpOptions } from '../src/index.ts'

type Operations = Record<string, (input: Record<string, unknown>) => unknown>

/** A runtime that records each call and, unless told otherwise, answers with what it was given. */
function recordingRuntime(operations: Operations = {}) {
  const calls: string[] = []
  const api = Object.keys(routes).map((name) => [
    name,
    (input: Record<string, unknown>) => {
      calls.push(name)
      return operations[name] ? operations[name](input) : { name, input }
    },
  ])
  const runtime = {
    api: Object.fromEntries(api),
    config: () => ({}),
    start: vi.fn(async () => {}),
    close: vi.fn(async () => {}),
  }
  return { runtime: runtime as typeof runtime & StudioRuntime, calls }
}

export function hostApp(options?: FastifyServerOptions): FastifyInstance {
  const app = Fastify({ forceCloseConnections: true, ...options })
  onTestFinished(() => app.close())
  return app
}

export function mount(options: Partial<StudioHttpOptions> = {}, operations?: Operations, app = hostApp()) {
  const { runtime, calls } = recordingRuntime(operations)
  app.register(studioHttp, { runtime, ...options })
  return { app, runtime, calls }
}

/** A host whose log can be read. */
export function loggingHost() {
  const lines: string[] = []
  return {
    host: hostApp({ logger: { level: 'trace', stream: { write: (line) => lines.push(line) } } }),
    lines,
  }
}

export function listen(app: FastifyInstance): Promise<string> {
  return app.listen({ host: '127.0.0.1', port: 0 })
}
