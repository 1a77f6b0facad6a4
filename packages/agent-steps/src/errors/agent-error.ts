/** What is stored and sent of an error. */
export interface ErrorSummary {
  name: string
  message: string
  code?: string
}

export class AgentError extends Error {
  override name = 'AgentError'
  readonly code: string = 'AGENT_ERROR'
}

export function summarizeError({ name, message, code }: ErrorSummary): ErrorSummary {
  return code === undefined ? { name, message } : { name, message, code }
}
