import { type Route, routes } from '@greenroom/studio-types'

const INTRODUCTION = `# HTTP reference

Every route, under the name of its method in \`@greenroom/studio-client\`. \`GET /openapi.json\` has the schemas, and
[Server](server.md#the-api) the rules for bodies, streams and errors. A field with \`?\` is optional, and a scope is what a
[key](gateway.md) needs. The carrier's routes are under [phones](phones.md).

This page is written from the route table: \`pnpm vitest run apps/manual -u\`.`

function fieldsOf({ query, body }: Route): string {
  const schema = body ?? query
  const required: readonly string[] = schema?.required ?? []
  return Object.keys(schema?.properties ?? {})
    .map((name) => `\`${name}${required.includes(name) ? '' : '?'}\``)
    .join(' ')
}

function notesOf({ stream, response, sse, bytes, scope, status }: Route): string {
  const streams = stream && (sse ? 'Server-sent events' : response ? 'Can stream' : 'Streams')
  const notes = [streams, bytes && 'A file', status && `Answers ${status}`, scope && `Scope \`${scope}\``]
  return notes.flatMap((note) => (note ? `. ${note}` : [])).join('')
}

export function httpReference(): string {
  const sections = new Map<string, string[]>()
  for (const [name, route] of Object.entries<Route>(routes)) {
    const [section = ''] = route.path.match(/^(\/v1)?\/[^/]+/) ?? []
    const row = `| \`${route.method} ${route.path}\` | \`${name}\` | ${route.summary}${notesOf(route)} | ${fieldsOf(route)} |`
    const title = section.startsWith('/v1') ? 'The gateway' : 'Studio'
    sections.set(title, [...(sections.get(title) ?? []), row])
  }
  const head = '| Route | Client | Does | Query or body |\n|---|---|---|---|'
  const tables = [...sections].map(([title, rows]) => `## ${title}\n\n${head}\n${rows.join('\n')}`)
  return `${[INTRODUCTION, ...tables].join('\n\n')}\n`
}
