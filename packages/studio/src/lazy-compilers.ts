import { createRequire } from 'node:module'
import { isRecord } from '@greenroom/studio-types'
import type { FastifyServerOptions, RouteOptions } from 'fastify'

const require = createRequire(import.meta.url)

function onFirstUse(compiler: string): (...args: unknown[]) => never {
  return (...args) => require(compiler)()(...args) as never
}

/** Fastify's own schema compilers. It loads them at start-up, though only routes that a user adds need them. */
export const lazyCompilers: FastifyServerOptions['schemaController'] = {
  compilersFactory: {
    buildValidator: onFirstUse('@fastify/ajv-compiler'),
    buildSerializer: onFirstUse('@fastify/fast-json-stringify-compiler'),
  },
}

/** Once it is given compilers, Fastify no longer lowers the names in a headers schema, and would skip their checks. */
export function requireLowercaseHeaders({ url, schema }: RouteOptions): void {
  const properties = isRecord(schema?.headers) && schema.headers.properties
  const name = isRecord(properties) && Object.keys(properties).find((key) => key !== key.toLowerCase())
  if (name) throw new TypeError(`In the schema of ${url}, write the header "${name}" in lowercase.`)
}
