import { isRecord } from '@greenroom/studio-types'
import { Agent, isAgent } from '../agent/agent.ts'
import { AgentBuilder } from '../agent/agent-builder.ts'
import type { CompletionModel } from '../model/model.ts'
import { toTool } from './gate.ts'
import { runSdkLoop, unsupported } from './sdk-loop.ts'
import type { SdkAgent } from './sdk-types.ts'

export type AnyAgent = Agent | SdkAgent

const adapted = new WeakMap<SdkAgent, Agent>()

export function isAnyAgent(value: unknown): value is AnyAgent {
  return (
    isAgent(value) || (isRecord(value) && value.version === 'agent-v1' && typeof value.stream === 'function')
  )
}

/** An AI SDK agent as one of ours, the same one each time. Ours is given back as it is. */
export function toAgent(given: AnyAgent): Agent {
  return isAgent(given) ? given : adapted.getOrInsertComputed(given, adapt)
}

/** Its own loop calls the model, and the journal records it and lets its tools run. */
function adapt(sdk: SdkAgent): Agent {
  // The SDK names the model only as a step ends.
  const model: CompletionModel = {
    specificationVersion: 'v4',
    provider: 'ai-sdk',
    modelId: 'unknown',
    doStream: () => Promise.reject(unsupported('lend its model to another caller')),
  }
  const tools = Object.entries(sdk.tools ?? {}).map(([name, tool]) => toTool(name, tool))
  const { config } = new AgentBuilder(sdk.id ?? 'agent', model).tools(tools).build()
  return new Agent({ ...config, loop: (run) => runSdkLoop(sdk, run) })
}
