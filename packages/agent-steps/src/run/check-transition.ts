import type { NextStepDirective } from '../authoring/directives.ts'
import type { AgentError } from '../errors/agent-error.ts'
import { DisallowedTransitionError, UnknownStepError } from '../errors/run-errors.ts'
import { ownValue } from '../json.ts'
import type { ManifestTransition, TransitionRules } from '../manifest/manifest.ts'

const transitionsOf = (manifest: TransitionRules, stepName: string) =>
  ownValue(manifest.steps, stepName)?.transitions ?? []

export function declaredPause(
  manifest: TransitionRules,
  stepName: string,
): Extract<ManifestTransition, { kind: 'pause' }> | undefined {
  return transitionsOf(manifest, stepName).find((transition) => transition.kind === 'pause')
}

/** The compiler's check made again, for steps that were not compiled or that cast their way past it. */
export function checkTransition(
  manifest: TransitionRules,
  stepName: string,
  directive: NextStepDirective,
): AgentError | undefined {
  const transitions = transitionsOf(manifest, stepName)
  const undeclared = (target?: string) => new DisallowedTransitionError(stepName, directive.kind, target)
  switch (directive.kind) {
    case 'retry':
      return undefined
    case 'continue': {
      const target = directive.stepName
      if (!ownValue(manifest.steps, target)) return new UnknownStepError(target)
      const declared = transitions.some((edge) => edge.kind === 'continue' && edge.target === target)
      return declared ? undefined : undeclared(target)
    }
    case 'pause_until_signal': {
      const pause = declaredPause(manifest, stepName)
      const isDeclared = pause?.signal === directive.signal.name || directive.join?.length === 0
      if (!pause || !isDeclared) return undeclared(directive.signal.name)
      for (const role of ['resumeStep', 'timeoutStep'] as const) {
        const target = directive[role]
        if (target === undefined || target === pause[role]) continue
        return ownValue(manifest.steps, target) ? undeclared(target) : new UnknownStepError(target)
      }
      return undefined
    }
    default:
      return transitions.some((edge) => edge.kind === directive.kind) ? undefined : undeclared()
  }
}
