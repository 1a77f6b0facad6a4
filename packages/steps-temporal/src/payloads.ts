import {
  type AgentManifest,
  type CompletionContext,
  NonRetryableError,
  type StepCompletionPayload,
  type TransitionRules,
  thrownCompletion,
} from '@greenroom/agent-steps'
import { attemptFact, type Move, type Snapshot } from '@greenroom/steps-engine/core'
import { decide } from './workflow/decide.ts'
import type { Decision, Outcome } from './workflow/protocol.ts'

/** Temporal's 2 MiB, less room for an envelope. A full output, shared state and log come to 1.75 MiB. */
const MAX_PAYLOAD_BYTES = 2_000_000

const bytesOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value))

/** What the workflow is told of an attempt at `run`. One that Temporal would refuse is told as a failure. */
export function packOutcome(
  manifest: AgentManifest,
  run: Snapshot,
  completion: StepCompletionPayload,
  { startedAt, now, limits }: CompletionContext,
): Outcome {
  const outcome: Outcome = {
    seq: run.record.lastSeq,
    rules: rulesFor(manifest, run.state.stepName, completion),
    state: { ...run.state, input: undefined, shared: {} },
    completion,
    startedAt,
    now,
    limits: { retry: limits?.retry },
  }
  // A decision may repeat a reason or an error, so it can be larger than its outcome.
  const bytes = bytesOf(outcome)
  const largest = bytes < MAX_PAYLOAD_BYTES / 4 ? bytes : Math.max(bytes, bytesOf(decide(outcome)))
  if (largest <= MAX_PAYLOAD_BYTES) return outcome
  const error = new NonRetryableError(
    `The result of step "${run.state.stepName}" is ${largest} bytes in all, over Temporal's limit of ${MAX_PAYLOAD_BYTES}`,
  )
  return { ...outcome, completion: thrownCompletion(completion.correlationId, error) }
}

/** The move that a decision stands for, with its blanks filled from the run as it was. */
export function unpackDecision(before: Snapshot, decision: Decision): Move {
  const { input, visit } = before.state
  const hasMovedOn = decision.state.visit !== visit
  const shared = decision.shared ?? before.state.shared
  const state = { ...decision.state, shared, input: hasMovedOn ? decision.state.input : input }
  const output = hasMovedOn ? state.input : state.output
  const record = { ...decision.record, input, output, sharedStateAfter: shared }
  const fact = attemptFact(record, decision.logs, {
    shared: before.state.shared,
    sharedSeq: before.sharedSeq,
  })
  return { facts: [fact], state }
}

/** The rules of the step that ran, and the names of those that its directive refers to. */
function rulesFor(
  { steps }: AgentManifest,
  stepName: string,
  completion: StepCompletionPayload,
): TransitionRules {
  const named = completion.outcome === 'result' ? Object.values(completion.result.directive) : []
  const rules = Object.entries(steps)
    .filter(([name]) => name === stepName || named.includes(name))
    .map(([name, { transitions, retry }]) => [
      name,
      name === stepName ? { transitions, retry } : { transitions: [] },
    ])
  return { steps: Object.fromEntries(rules) }
}
