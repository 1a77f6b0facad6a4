import type { StudioAgentRuntimeSummary } from '@greenroom/studio-types'

/** The model that a run uses when it asks for none. */
export function modelLabel({ defaultModel, model }: StudioAgentRuntimeSummary): string | undefined {
  return defaultModel ?? (model && [...new Set([model.provider, model.modelId])].join(':'))
}
