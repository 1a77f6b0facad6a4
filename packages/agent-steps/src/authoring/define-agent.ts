import type { ZodType } from 'zod/v4'
import { UnknownStepError } from '../errors/run-errors.ts'
import { isRecord, ownValue } from '../json.ts'
import type { StepDefinition } from './define-step.ts'
import type { PayloadCheck } from './payload-check.ts'

/** A global symbol, so that two copies of this package know each other's agents. */
export const AGENT_DEFINITION_BRAND: unique symbol = Symbol.for('greenroom.step-agent')

type Steps = Readonly<Record<string, StepDefinition>>

export interface AgentDefinition<Input = unknown> {
  name: string
  description?: string
  entry: string
  steps: Steps
  /** Stands for the entry step's `inputSchema`. */
  inputSchema?: ZodType<Input>
  /** How many attempts one run may make before it is taken for an endless loop. */
  maxSteps?: number
  /** Carries the input type. It has no value. */
  readonly __inputType?: Input
}

export function defineAgent<Input = unknown, AgentSteps extends Steps = Steps>(
  agent: AgentDefinition<Input> & { steps: AgentSteps & PayloadCheck<AgentSteps> },
): AgentDefinition<Input>
export function defineAgent(agent: AgentDefinition): AgentDefinition {
  const { name, entry, steps, inputSchema } = agent
  if (!name) throw new Error('A step agent needs a name')
  if (!entry) throw new Error(`Step agent "${name}" needs an entry step`)
  for (const [key, step] of Object.entries(steps)) {
    if (!step) throw new Error(`Step "${key}" of "${name}" is ${step}; it must come from defineStep`)
    if (step.name !== key) throw new Error(`Step "${step.name}" of "${name}" is listed under "${key}"`)
  }
  const entryStep = ownValue(steps, entry)
  if (!entryStep) throw new UnknownStepError(entry)
  if (inputSchema && inputSchema !== entryStep.inputSchema) {
    if (entryStep.inputSchema) {
      throw new Error(`"${name}" and its entry step "${entry}" declare different input schemas; keep one`)
    }
    agent.steps = { ...steps, [entry]: { ...entryStep, inputSchema } }
  }
  return Object.defineProperty(agent, AGENT_DEFINITION_BRAND, { value: 1 })
}

export function isAgentDefinition(value: unknown): value is AgentDefinition {
  return isRecord(value) && Reflect.get(value, AGENT_DEFINITION_BRAND) === 1
}
