import * as contracts from '@greenroom/studio-types'
import { isRecord, type Route, routes, type StudioConfig, StudioErrorResponse } from '@greenroom/studio-types'

const PATH_PARAMETER = /:(\w+)/g

/** The route table as an OpenAPI 3.1 document. */
export function describeApi(config: StudioConfig, base: string): object {
  const paths: Record<string, Record<string, object>> = {}
  for (const [name, route] of Object.entries<Route>(routes)) {
    const path = route.path.replace(PATH_PARAMETER, '{$1}')
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: describeRoute(name, route) }
  }
  const { value, schemas } = nameSchemas(paths)
  return {
    openapi: '3.1.0',
    info: {
      title: config.name ?? 'Greenroom',
      description: config.description,
      version: config.version ?? '0',
    },
    servers: [{ url: base || '/' }],
    security: [{}, { token: [] }],
    paths: value,
    components: { schemas, securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  }
}

function describeRoute(operationId: string, route: Route): object {
  const { path, summary, query, body, response, stream, sse, bytes, status = 200 } = route
  const inPath = [...path.matchAll(PATH_PARAMETER)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }))
  const inQuery = Object.entries(query?.properties ?? {}).map(([name, schema]) => ({
    name,
    in: 'query',
    required: query?.required?.includes(name),
    schema,
  }))
  const content = {
    ...(response && json(response)),
    ...(stream && { [sse ? 'text/event-stream' : 'application/x-ndjson']: { schema: stream } }),
    ...(bytes && { 'application/octet-stream': {} }),
  }
  return {
    operationId,
    summary,
    tags: path.match(/[a-z-]+/)?.slice(0, 1),
    parameters: [...inPath, ...inQuery],
    requestBody: body && { required: Boolean(body.required?.length), content: json(body) },
    responses: {
      [status]: {
        description: stream
          ? `Success. The schema describes one ${sse ? 'event' : 'line of NDJSON'}`
          : 'Success',
        content: status === 204 ? undefined : content,
      },
      ...(sse && !body && { 204: { description: 'There is nothing to stream' } }),
      default: { description: 'Failure', content: json(StudioErrorResponse) },
    },
  }
}

function json(schema: object): object {
  return { 'application/json': { schema } }
}

/** Replaces each schema that `studio-types` exports with a reference to a component of that name. */
function nameSchemas(root: object): { value: unknown; schemas: Record<string, unknown> } {
  // Keyed by content, because TypeBox copies a schema when it makes it optional.
  const names = new Map<string, string>()
  for (const [name, schema] of Object.entries<unknown>(contracts)) {
    const worthNaming = isRecord(schema) && (schema.properties || schema.anyOf || schema.enum)
    if (worthNaming) names.set(JSON.stringify(schema), name)
  }
  const schemas: Record<string, unknown> = {}

  function refer(node: unknown): unknown {
    const name = isRecord(node) && names.get(JSON.stringify(node))
    if (!name) return referInside(node)
    schemas[name] ??= referInside(node)
    return { $ref: `#/components/schemas/${name}` }
  }

  function referInside(node: unknown): unknown {
    if (Array.isArray(node)) return node.map(refer)
    if (!isRecord(node)) return node
    return Object.fromEntries(Object.entries(node).map(([key, value]) => [key, refer(value)]))
  }

  return { value: refer(root), schemas }
}
