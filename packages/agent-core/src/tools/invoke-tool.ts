import { setMaxListeners } from 'node:events'
import { createValidator, internalCallId, ResultPart } from '@greenroom/studio-types'
import { ToolTimeoutError } from '../errors.ts'
import { toJsonText } from '../schema.ts'
import { traced } from '../telemetry/traced.ts'
import { MAX_DELAY_MS, startTimer } from '../timer.ts'
import type { CallContext, Tool } from './tool.ts'

export const DEFAULT_TOOL_TIMEOUT_MS = 600_000

/** Runs a tool on parsed arguments. A cancel or a timeout ends the call even if the tool never returns. */
export function invokeTool(
  tool: Tool,
  args: unknown,
  context: CallContext,
  defaultTimeoutMs: number,
): Promise<unknown> {
  const timeoutMs = tool.timeoutMs ?? (tool.resumable ? MAX_DELAY_MS : defaultTimeoutMs)
  const { signal, scope } = context
  const key = internalCallId(context.turn, context.callId)
  scope.tracer?.describeTool(scope, key, tool)
  const controller = new AbortController()
  return new Promise((resolve, reject) => {
    signal.throwIfAborted()
    const cleanUp = (): void => {
      clearTimeout(timer)
      signal.removeEventListener('abort', cancel)
    }
    const abort = (reason: unknown): void => {
      cleanUp()
      reject(reason)
      controller.abort(reason)
    }
    const cancel = (): void => abort(signal.reason)
    const timer = startTimer(() => abort(new ToolTimeoutError(tool.name, timeoutMs)), timeoutMs)
    // Each call that is under way listens, and a turn may have any number.
    setMaxListeners(0, signal)
    signal.addEventListener('abort', cancel)
    const execute = async (): Promise<unknown> =>
      tool.execute(args, { ...context, signal: controller.signal })
    traced(scope, key, execute).then(resolve, reject).finally(cleanUp)
  })
}

const checkPart = createValidator(ResultPart, 'part')

/** A record that merely has `type` and `text` among its fields is data, and must lose none of them. */
function isResultPart(value: unknown): value is ResultPart {
  if (typeof value !== 'object' || !value || !('type' in value)) return false
  const fields = value.type === 'text' ? ['type', 'text'] : ['type', 'data', 'mediaType']
  return Object.keys(value).every((key) => fields.includes(key)) && !checkPart(value)
}

/** What the model reads of a tool's return value. */
export function toResultContent(value: unknown): string | ResultPart[] {
  if (typeof value === 'string') return value
  if (Array.isArray(value) && value.length > 0 && value.every(isResultPart))
    return value.map((part) => ({ ...part }))
  return toJsonText(value, "The tool's result")
}
