import type { Static } from 'typebox'
import * as Type from 'typebox'
import { GenerationSettings, ModelInfo } from '../agents/completion.ts'
import { Count, OptionalObject, OptionalString } from '../json.ts'

const { providerOptions: _, ...shownSettings } = GenerationSettings.properties

export const StudioAgentRuntimeSummary = Type.Object({
  id: Type.String(),
  name: OptionalString,
  description: OptionalString,
  model: Type.Optional(ModelInfo),
  defaultModel: Type.Optional(Type.String({ description: 'The ref that runs use in place of `model`' })),
  instructions: OptionalString,
  settings: Type.Optional(Type.Object(shownSettings)),
  outputSchema: OptionalObject,
  toolCount: Count,
  staticToolCount: Count,
  dynamicToolCount: Count,
  approvalToolCount: Count,
  mcpToolCount: Count,
  staticContextCount: Count,
  dynamicContextCount: Count,
  observerCount: Count,
  guardrailCount: Type.Optional(Count),
  hasMemory: Type.Boolean(),
  hasHook: Type.Boolean(),
  hasOutputSchema: Type.Boolean(),
  hasOwnLoop: Type.Optional(
    Type.Boolean({ description: 'An AI SDK agent, whose instructions and limits are not known' }),
  ),
  defaultMaxTurns: Type.Optional(Count),
  metadata: OptionalObject,
})
export type StudioAgentRuntimeSummary = Static<typeof StudioAgentRuntimeSummary>
