import type { Untyped } from '../authoring/define-step.ts'
import { resultPayloadOf } from '../capabilities/coding.ts'
import type { JobHost, JobRequest, JobResult, Signal } from '../capabilities/jobs.ts'
import { summarizeError } from '../errors/agent-error.ts'
import { NonRetryableError } from '../errors/non-retryable.ts'
import { ownValue, toPayload } from '../json.ts'
import { serializeStepCompletionError } from '../runner/completion.ts'

/** Stands in for a job. What it returns is the job's output; if it throws, the job has failed. */
export type JobStub = (input: Untyped) => unknown

const asJson = (what: string, value: unknown) =>
  toPayload(value, (reason) => new NonRetryableError(`${what} ${reason}`))

/** The jobs and signals of one local run. */
export class LocalHost implements JobHost {
  readonly launches: JobRequest[] = []
  readonly #stubs: Record<string, JobStub>
  readonly #results = new Map<string, Promise<JobResult>>()
  readonly #sent: Signal[] = []
  readonly #taken = new Set<Signal>()

  constructor(stubs: Record<string, JobStub>) {
    this.#stubs = stubs
  }

  async launch(job: JobRequest): Promise<string> {
    const stub = ownValue(this.#stubs, job.name)
    if (!stub) throw new NonRetryableError(`runLocal has no stub for "${job.name}". Add one under \`jobs\``)
    const earlier = this.launches.findIndex(({ key }) => key === job.key)
    if (earlier >= 0) return `job-${earlier + 1}`

    const input = asJson(`The input of "${job.name}"`, job.input)
    const runId = `job-${this.launches.push({ ...job, input })}`
    this.#results.set(
      runId,
      this.#run(runId, job, () => stub(input)),
    )
    return runId
  }

  async status(runId: string) {
    return (await this.wait(runId)).status
  }

  wait(runId: string): Promise<JobResult> {
    return this.#results.get(runId) ?? Promise.reject(new Error(`No job ${runId}`))
  }

  async signal(signal: Signal) {
    const { name, correlationId, id } = signal
    const isRepeat = this.#sent.some(
      (sent) => sent.name === name && sent.correlationId === correlationId && sent.id === id,
    )
    if (!isRepeat) this.#sent.push({ ...signal, payload: asJson(`The payload of "${name}"`, signal.payload) })
    return { matched: 0 }
  }

  /** Uses up the oldest kept signal of that name and id, once the jobs launched so far have ended. */
  async take(name: string, correlationId: string): Promise<Signal | undefined> {
    await Promise.all(this.#results.values())
    const signal = this.#sent.find(
      (sent) => sent.name === name && sent.correlationId === correlationId && !this.#taken.has(sent),
    )
    if (signal) this.#taken.add(signal)
    return signal
  }

  async #run(runId: string, job: JobRequest, work: () => unknown): Promise<JobResult> {
    let result: JobResult
    try {
      result = { runId, status: 'completed', output: asJson(`The output of "${job.name}"`, await work()) }
    } catch (error) {
      result = { runId, status: 'failed', error: summarizeError(serializeStepCompletionError(error)) }
    }
    const payload = resultPayloadOf(job.resultSignal, result)
    this.#sent.push({ name: job.resultSignal, correlationId: runId, payload })
    return result
  }
}
