import { type Route, routes } from '@greenroom/studio-types'

export interface Endpoint extends Pick<Route, 'method' | 'path'> {
  answer: 'json' | 'stream' | 'either' | 'bytes'
  /** The answer may come only when a run has ended. */
  waits?: true
}

function answerOf({ bytes, sse, stream, response }: Route): Endpoint['answer'] {
  if (bytes || sse) return 'bytes'
  if (stream) return response ? 'either' : 'stream'
  return 'json'
}

function waits(route: Route): Endpoint['waits'] {
  return answerOf(route) === 'either' || route === routes.runTool || undefined
}

/** All that a client needs of the route table. The build replaces this module with its value. */
export const endpoints: Record<string, Endpoint> = Object.fromEntries(
  Object.entries<Route>(routes).map(([name, route]) => [
    name,
    { method: route.method, path: route.path, answer: answerOf(route), waits: waits(route) },
  ]),
)
