import {
  type Compilable,
  type CompiledQuery,
  createQueryId,
  NOOP_QUERY_EXECUTOR,
  QueryCreator,
  type RawBuilder,
  type RootOperationNode,
} from 'kysely'
import type { Dialect } from './dialect.ts'
import type { Tables } from './tables.ts'

type Query<Row> = (Compilable<Row> | RawBuilder<Row>) & { toOperationNode(): RootOperationNode }
type Build<Args, Row> = (db: QueryCreator<Tables>, $: Args, dialect: Dialect) => Query<Row>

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

/** Kysely only builds queries here. Without its drivers and schema builder, it loads sooner. */
const builder = new QueryCreator<Tables>({ executor: NOOP_QUERY_EXECUTOR })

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

export function compileQuery(query: Query<unknown>, { compiler }: Dialect): CompiledQuery {
  return compiler.compileQuery(query.toOperationNode(), createQueryId())
}

function compile<Args extends object, Row>(build: Build<Args, Row>, dialect: Dialect): Compiled<Args> {
  const { sql, parameters, query } = compileQuery(build(builder, placeholders as Args, dialect), dialect)
  const names = parameters.map((value) => (typeof value === 'symbol' ? value.description : undefined))
  return {
    sql,
    isSelect: query.kind === 'SelectQueryNode',
    bind: (args) => names.map((name, i) => (name ? (args[name as keyof Args] ?? null) : parameters[i])),
  }
}
