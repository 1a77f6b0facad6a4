import { applyCompletion } from '@greenroom/agent-steps'
import type { Decision, Outcome } from './protocol.ts'

/** Applies the transition function that every engine applies. */
export function decide({ seq, rules, state, completion, ...context }: Outcome): Decision {
  const applied = applyCompletion(rules, state, completion, context)
  const { input, output, sharedStateAfter, ...record } = applied.record
  return {
    seq,
    state: { ...applied.run, shared: {} },
    record,
    shared: sharedStateAfter === state.shared ? undefined : sharedStateAfter,
    logs: completion.logs,
  }
}
