import { isRecord } from '../validation.ts'
import type { StepAgentTarget } from './engine.ts'

const STEP_AGENT_BRAND = Symbol.for('greenroom.step-agent')

/** The check that `isAgentDefinition` of `agent-steps` makes, for the packages that may not import it. */
export const isStepAgentTarget = (value: unknown): value is StepAgentTarget =>
  isRecord(value) && Reflect.get(value, STEP_AGENT_BRAND) === 1
