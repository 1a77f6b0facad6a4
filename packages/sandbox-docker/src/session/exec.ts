import { Readable } from 'node:stream'
import { StringDecoder } from 'node:string_decoder'
import type { SandboxExecEvent, SandboxExecOptions, SandboxExecResult } from '@greenroom/studio-types'
import type { Channel, Job } from '../channel/channel.ts'
import { checkInteger } from '../check-number.ts'
import { SandboxOutOfMemoryError } from '../errors.ts'
import type { SandboxLimits } from '../options.ts'
import { commandRequest, outOfMemoryMessage } from './command.ts'
import { OutputHead } from './output.ts'
import { refusalError } from './refusal.ts'

/** Runs a command to its end. `onJob` hands over the running job, to a caller that must slow or stop it. */
export async function exec(
  channel: Channel,
  limits: SandboxLimits,
  options: SandboxExecOptions,
  onJob?: (job: Job) => void,
): Promise<SandboxExecResult> {
  const { input, signal } = options
  const startedAt = performance.now()
  const stdout = new OutputHead(limits.maxOutputBytes)
  const stderr = new OutputHead(limits.maxOutputBytes)
  const listenerErrors: unknown[] = []
  const collect = (head: OutputHead, listener?: (chunk: Uint8Array) => void) => (chunk: Buffer) => {
    head.write(chunk)
    try {
      if (listenerErrors.length === 0) listener?.(chunk)
    } catch (error) {
      listenerErrors.push(error)
      job.stop()
    }
  }

  const job = channel.start({
    ...commandRequest(options),
    input: typeof input === 'string' ? Buffer.from(input) : input,
    timeoutMs: checkInteger('timeoutMs', options.timeoutMs ?? limits.timeoutMs),
    onStdout: collect(stdout, options.onStdout),
    onStderr: collect(stderr, options.onStderr),
  })
  const stop = () => job.stop()
  if (signal?.aborted) stop()
  signal?.addEventListener('abort', stop)
  onJob?.(job)
  const outcome = await job.done.finally(() => signal?.removeEventListener('abort', stop))

  if (listenerErrors.length > 0) throw listenerErrors[0]
  if (outcome.refusal) throw refusalError(outcome.refusal, options.cwd ?? '.')
  const result: SandboxExecResult = {
    stdout: stdout.text(),
    stderr: stderr.text(),
    exitCode: outcome.exitCode,
    durationMs: Math.round(performance.now() - startedAt),
    timedOut: outcome.timedOut,
    aborted: outcome.stopped && !outcome.timedOut,
    stdoutTruncated: stdout.truncated,
    stderrTruncated: stderr.truncated,
  }
  if (!outcome.outOfMemory) return result
  throw new SandboxOutOfMemoryError(outOfMemoryMessage(options.command, limits.memoryMb), result)
}

type RunCommand = (options: SandboxExecOptions, onJob: (job: Job) => void) => Promise<SandboxExecResult>

/** Yields all of a command's output. A slow reader slows the command, and one that leaves stops it. */
export async function* execStream(
  run: RunCommand,
  options: SandboxExecOptions,
): AsyncGenerator<SandboxExecEvent> {
  let job: Job | undefined
  const events = new Readable({ objectMode: true, read: () => job?.resume() })
  const forward = (type: 'stdout' | 'stderr', listener?: (chunk: Uint8Array) => void) => {
    const decoder = new StringDecoder('utf8')
    return (chunk: Uint8Array) => {
      listener?.(chunk)
      if (!events.destroyed && !events.push({ type, chunk, text: decoder.write(chunk) })) job?.pause()
    }
  }

  const listeners = {
    onStdout: forward('stdout', options.onStdout),
    onStderr: forward('stderr', options.onStderr),
  }
  const result = run({ ...options, ...listeners }, (started) => {
    job = started
  })
  // Output that came before a failure is still yielded; the failure is thrown after it.
  const ended = result.catch(() => {}).then(() => events.push(null))
  try {
    yield* events
    yield { type: 'exit', result: await result }
  } finally {
    job?.stop()
    job?.resume()
    await ended
  }
}
