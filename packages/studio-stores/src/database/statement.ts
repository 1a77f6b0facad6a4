import type { Compilable, Kysely, RawBuilder } from 'kysely'
import type { Dialect } from './dialect.ts'
import type { Tables } from './tables.ts'

type Build<Args, Row> = (db: Kysely<Tables>, $: Args, dialect: Dialect) => Compilable<Row> | RawBuilder<Row>

export interface Compiled<Args> {
  sql: string
  isSelect: boolean
  bind(args: Args): unknown[]
}

export interface Statement<Args, Row> {
  compile(dialect: Dialect): Compiled<Args>
  /** Only carries the type. */
  readonly row?: Row
}

const placeholders = new Proxy({}, { get: (_, name) => Symbol(String(name)) })

/**
 * A query that is compiled once, since building one costs several times more than running it. The fields
 * of `$` are placeholders for the arguments: `build` may pass them to Kysely, but not look at them.
 */
export function statement<Args extends object, Row>(build: Build<Args, Row>): Statement<Args, Row> {
  const compiled: Partial<Record<Dialect['kind'], Compiled<Args>>> = {}
  return { compile: (dialect) => (compiled[dialect.kind] ??= compile(build, dialect)) }
}

/** A family of statements, each compiled once. There must be few shapes: keep values out of them. */
export function statements<Shape, Args extends object, Row>(
  create: (shape: Shape) => Statement<Args, Row>,
): (shape: Shape) => Statement<Args, Row> {
  const family = new Map<string, Statement<Args, Row>>()
  return (shape) => family.getOrInsertComputed(JSON.stringify(shape), () => create(shape))
}

function compile<Args extends object, Row>(build: Build<Args, Row>, dialect: Dialect): Compiled<Args> {
  const built = build(dialect.builder, placeholders as Args, dialect)
  const { sql, parameters, query } = built.compile(dialect.builder)
  const names = parameters.map((value) => (typeof value === 'symbol' ? value.description : undefined))
  return {
    sql,
    isSelect: query.kind === 'SelectQueryNode',
    bind: (args) => names.map((name, i) => (name ? (args[name as keyof Args] ?? null) : parameters[i])),
  }
}
