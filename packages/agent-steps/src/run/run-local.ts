import type { AgentDefinition } from '../authoring/define-agent.ts'
import type { JobRequest } from '../capabilities/jobs.ts'
import { acceptInput, toStepInput } from '../runner/accept-input.ts'
import { acceptResume } from '../runner/accept-resume.ts'
import type { StepLogEntry } from '../runner/completion.ts'
import { createStepRunner, dispatchStep } from '../runner/step-runner.ts'
import { applyCompletion } from './apply-completion.ts'
import { assertValidLimits } from './check-limits.ts'
import type { RunLimits } from './limits.ts'
import { type JobStub, LocalHost } from './local-host.ts'
import { applyPauseTimeout, applySignal, type ResumeOptions } from './resume.ts'
import { type AttemptRecord, failRun, type StepRunState, startRun } from './run-state.ts'
import { createStepRequest, type RunOrigin, refuseAttempt } from './step-request.ts'

export interface RunLocalOptions extends RunLimits, Omit<RunOrigin, 'input'> {
  /** Stubs for what the steps launch, by agent id or capability name, such as `models.coding`. */
  jobs?: Record<string, JobStub>
}

/** A run that has paused or ended. It never changes: its methods return the run as it stands afterwards. */
export interface LocalRun extends StepRunState {
  history: (AttemptRecord & { logs: StepLogEntry[] })[]
  launches: JobRequest[]
  /** Delivers the signal that the run is waiting for. */
  signal(payload?: unknown): Promise<LocalRun>
  /** Lets the pause time out. */
  timeout(): Promise<LocalRun>
  resume(options?: ResumeOptions): Promise<LocalRun>
}

/**
 * Runs an agent in memory until it pauses or ends, under the engine's own rules. Backoff and delays are
 * skipped; deadlines are real. Rejects if the input does not fit the entry step.
 */
export async function runLocal(
  agent: AgentDefinition,
  input?: unknown,
  options: RunLocalOptions = {},
): Promise<LocalRun> {
  const runner = createStepRunner(agent)
  const { manifest } = runner
  const { jobs = {}, organizationId, tenantId, ...limits } = options
  assertValidLimits(limits)
  const origin = { input: await acceptInput(runner, manifest.entry, input), organizationId, tenantId }
  const host = new LocalHost(jobs)

  async function attempt(run: StepRunState, history: LocalRun['history']): Promise<StepRunState> {
    const refusal = refuseAttempt(manifest, run, limits)
    if (refusal) return failRun(run, refusal)
    const startedAt = Date.now()
    const request = createStepRequest(manifest, run, { origin, history, now: startedAt, limits })
    const completion = await dispatchStep(runner, request, host).completion
    const applied = applyCompletion(manifest, run, completion, { startedAt, now: Date.now(), limits })
    history.push({ ...applied.record, logs: completion.logs ?? [] })
    return applied.run
  }

  async function deliver(run: StepRunState, payload: unknown): Promise<StepRunState> {
    const { waiting } = run
    const accepted =
      waiting && !waiting.join ? await acceptInput(runner, waiting.resumeStep, payload) : payload
    return applySignal(manifest, run, accepted)
  }

  async function drive(from: StepRunState, earlier: LocalRun['history']): Promise<LocalRun> {
    const history = [...earlier]
    let run = from
    for (;;) {
      while (run.status === 'running') run = await attempt(run, history)
      const kept = run.waiting && (await host.take(run.waiting.signal, run.waiting.correlationId))
      if (!kept) break
      run = applySignal(manifest, run, toStepInput(run.stepName, kept.payload))
    }
    return {
      ...run,
      history,
      launches: [...host.launches],
      signal: async (payload) => drive(await deliver(run, payload), history),
      timeout: async () => drive(applyPauseTimeout(run, Date.now()), history),
      resume: async (resume) => drive(await acceptResume(runner, run, resume), history),
    }
  }

  return drive(startRun(manifest, crypto.randomUUID(), origin.input), [])
}
