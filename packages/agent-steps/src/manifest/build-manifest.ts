import packageJson from '../../package.json' with { type: 'json' }
import type { AgentDefinition } from '../authoring/define-agent.ts'
import type { StepDefinition } from '../authoring/define-step.ts'
import { AgentError } from '../errors/agent-error.ts'
import { describeIssues } from '../errors/non-retryable.ts'
import { zodToJsonSchema } from './input-contract.ts'
import {
  type AgentManifest,
  type AgentStepManifest,
  agentManifestSchema,
  MANIFEST_PROTOCOL,
  type ManifestTransition,
} from './manifest.ts'

export type BuildManifestOptions = Partial<Pick<AgentManifest, 'sdkVersion' | 'artifact'>>

/** Describes an agent as plain data, from its declarations alone. No step runs. */
export function buildManifest(agent: AgentDefinition, options: BuildManifestOptions = {}): AgentManifest {
  const { data, error } = agentManifestSchema.safeParse({
    protocol: MANIFEST_PROTOCOL,
    name: agent.name,
    description: agent.description ?? null,
    entry: agent.entry,
    sdkVersion: options.sdkVersion ?? packageJson.version,
    artifact: options.artifact ?? null,
    ...(agent.maxSteps !== undefined && { maxSteps: agent.maxSteps }),
    steps: Object.fromEntries(Object.entries(agent.steps).map(([name, step]) => [name, describeStep(step)])),
  })
  if (error) throw new AgentError(`Step agent "${agent.name}" is not valid: ${describeIssues(error.issues)}`)
  return data
}

function describeStep(step: StepDefinition): AgentStepManifest {
  const transitions: ManifestTransition[] = [...new Set(step.next)].map((target) => ({
    kind: 'continue',
    target,
  }))
  if (step.pause) transitions.push({ kind: 'pause', ...step.pause })
  if (step.terminal) transitions.push({ kind: 'terminate' })
  if (step.canFail) transitions.push({ kind: 'fail' })
  return {
    description: step.description ?? null,
    capabilities: [...(step.capabilities ?? [])],
    timeoutMs: step.timeoutMs ?? null,
    ...(step.retry && { retry: step.retry }),
    inputSchema: step.inputSchema ? zodToJsonSchema(step.inputSchema) : null,
    transitions,
  }
}
