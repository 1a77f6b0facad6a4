import { type RuntimeContext, runOfTrace } from '@greenroom/studio-runtime'
import {
  agentRefOf,
  type Caller,
  isRecord,
  notFound,
  type Route,
  type Routes,
  type RunRecord,
  routes,
  type Scope,
  StudioError,
} from '@greenroom/studio-types'
import { unknownKey } from './identify.ts'
import { isSamePlace } from './names.ts'

/** The only routes of Studio's own that a key opens, each with the scopes of which it needs one. */
const OPEN_TO_KEYS: Partial<Record<keyof Routes, Scope[]>> = {
  getAgent: ['talk', 'calls'],
  runAgent: ['talk'],
  createSession: ['talk'],
  updateSession: ['talk'],
  deleteSession: ['app'],
  listSessions: ['calls'],
  getSession: ['talk', 'calls'],
  listSessionLogs: ['calls'],
  listRuns: ['calls'],
  getRun: ['talk', 'calls'],
  followRun: ['talk', 'calls'],
  cancelRun: ['talk'],
  resumeRun: ['talk'],
  listTraces: ['calls'],
  listSessionTraces: ['calls'],
  getTrace: ['calls'],
  getObservation: ['calls'],
}

/** Gives the id of the agent that a thing belongs to. */
type FindAgent = (runtime: RuntimeContext, id: string) => Promise<string | undefined>

/** A nested run belongs to whoever has the outermost. Pipelines, evals and step agents are the operator's. */
async function agentOfRun(runtime: RuntimeContext, run: RunRecord | undefined): Promise<string | undefined> {
  const root = run?.rootId ? await runtime.stores.runs.get(run.rootId) : run
  return root?.kind === 'agent' ? root.targetId : undefined
}

/** An id with no place in it may as well be a pipeline's or a suite's. */
const ofAgent: FindAgent = async ({ agents, stores }, id) =>
  agentRefOf(id).name !== id || agents.has(id) || (await stores.control.release(agentRefOf(id)))
    ? id
    : undefined
const ofSession: FindAgent = async ({ stores }, id) => (await stores.sessions.get(id))?.agentId
const ofRun: FindAgent = async (runtime, id) => agentOfRun(runtime, await runtime.stores.runs.get(id))
const ofTrace: FindAgent = async (runtime, id) =>
  agentOfRun(runtime, await runOfTrace(runtime.stores.runs, id))

/** The fields of those routes that name a thing with an owner. */
const OWNED: Record<string, [what: string, FindAgent]> = {
  agentId: ['agent', ofAgent],
  targetId: ['agent', ofAgent],
  sessionId: ['session', ofSession],
  runId: ['run', ofRun],
  parentId: ['run', ofRun],
  traceId: ['trace', ofTrace],
}

const forbidden = (message: string): StudioError => new StudioError('forbidden', message)

function checkScopes(needed: Scope[] | undefined, { scopes }: Caller): void {
  if (!needed) throw forbidden('No key opens this route. It is for the operator of this Studio.')
  if (!needed.some((scope) => scopes.includes(scope)))
    throw forbidden(
      `This needs a key with the scope ${needed.join(' or ')}. This one has ${scopes.join(', ')}.`,
    )
}

async function checkOwner(
  runtime: RuntimeContext,
  input: Record<string, unknown>,
  caller: Caller,
): Promise<void> {
  for (const [field, [what, findAgent]] of Object.entries(OWNED)) {
    if (input[field] === undefined) continue
    const id = String(input[field])
    const agentId = await findAgent(runtime, id)
    // What is another's gets the very answer of what does not exist.
    if (agentId === undefined || !isSamePlace(agentRefOf(agentId), caller)) throw notFound(what, id)
  }
  if (isRecord(input.trace) && input.trace.traceId !== undefined)
    throw forbidden('A key cannot choose trace.traceId, as all orgs share those ids. Use trace.metadata.')
}

/** Keys are denied by default. A route of the gateway's keeps to the caller's place by itself. */
export async function admit(
  runtime: RuntimeContext,
  name: keyof Routes,
  input: Record<string, unknown>,
  caller: Caller,
): Promise<void> {
  if (caller.isOperator) return
  if (caller.revoked?.aborted) throw unknownKey()
  const { method, scope }: Route = routes[name]
  if (scope) return checkScopes([scope], caller)
  checkScopes(OPEN_TO_KEYS[name], caller)
  if (method === 'GET' && !Object.keys(OWNED).some((field) => input[field] !== undefined))
    throw forbidden('With a key, a list must be filtered by an agent or a session.')
  await checkOwner(runtime, input, caller)
}
