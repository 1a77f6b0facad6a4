/** A failure of a run or a tool call. `code` is stable, and is what Studio stores and sends. */
export class AgentError extends Error {
  readonly code: string

  constructor(name: string, code: string, message: string) {
    super(message)
    this.name = name
    this.code = code
  }
}

export class MaxTurnsError extends AgentError {
  constructor(maxTurns: number) {
    super(
      'MaxTurnsError',
      'max_turns',
      `The agent had no answer after ${maxTurns} model calls. Raise maxTurns to allow more.`,
    )
  }
}

export class PromptCancelledError extends AgentError {
  constructor(reason = 'The run was cancelled.') {
    super('PromptCancelledError', 'cancelled', reason)
  }
}

export class ToolApprovalRequiredError extends AgentError {
  constructor(toolName: string, method: 'approvals' | 'questions') {
    super(
      'ToolApprovalRequiredError',
      'person_required',
      `${toolName} needs a person. Give the request a handler with .${method}(), or run it in Studio.`,
    )
  }
}

export class ToolTimeoutError extends AgentError {
  constructor(toolName: string, timeoutMs: number) {
    super(
      'ToolTimeoutError',
      'tool_timeout',
      `${toolName} did not finish within ${timeoutMs} ms, and its outcome is unknown.`,
    )
  }
}

/** A value did not fit its schema, or was not JSON. */
export class ValidationError extends AgentError {
  constructor(message: string) {
    super('ValidationError', 'invalid_value', message)
  }
}

export class ModelStreamError extends AgentError {
  constructor(message: string) {
    super('ModelStreamError', 'model_stream', message)
  }
}
