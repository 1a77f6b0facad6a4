import type { Agent, AgentConfig } from '@greenroom/agent-core'
import type { RuntimeContext } from '@greenroom/studio-runtime'
import { type AgentRef, agentRefOf, type RunRecord } from '@greenroom/studio-types'
import type { Holders } from '../apps/holders.ts'
import { type Dial, dialOfFork } from './dial.ts'
import type { Switchboard } from './switchboard.ts'

type RunInfo = Parameters<NonNullable<AgentConfig['forRun']>>[0]

/** The agent for a run that came by Studio's own routes. Its session is a call, and a run with none is one. */
export async function agentForRun(
  { stores, supervisor }: RuntimeContext,
  switchboard: Switchboard,
  ref: AgentRef,
  { runId, sessionId, options }: RunInfo,
): Promise<Agent> {
  const dial: Dial = { from: options?.userId, metadata: options?.metadata }
  if (sessionId === undefined) {
    const call = await switchboard.rehearse(ref, runId, dial)
    const onEvent = ({ type }: { type: string }): void => {
      if (type === 'run_end' || type === 'run_pause') call.endQuietly('caller_hung_up', 'caller')
    }
    return call.agent.forTurn({ observers: [{ observer: { onEvent }, failOnObserverError: false }] })
  }
  const call = await switchboard.ofSession(ref, sessionId, async () =>
    options?.inFork ? { ...dial, ...(await dialOfFork(stores, sessionId)) } : dial,
  )
  // The next turn may come to another gateway, which must find this one's words in the log.
  const onRunEnd = async (): Promise<void> => {
    await supervisor.live.get(runId)?.commit()
    await call.log.stored()
  }
  return call.agent.forTurn({ hooks: [{ onRunEnd }] })
}

/** An agent in code goes on after a pause as it was on its call. At another gateway, it goes on as it is. */
export async function codedAgentFor(
  switchboard: Switchboard,
  holders: Holders,
  run: RunRecord,
): Promise<Agent | undefined> {
  const coded = holders.coded(agentRefOf(run.targetId))
  const call = coded && switchboard.calls.get(run.sessionId ?? '')
  return call ? call.agent.forTurn() : coded
}
