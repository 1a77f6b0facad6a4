import {
  errorStatus,
  isStudioError,
  StudioError,
  StudioErrorCode,
  type StudioErrorResponse,
  toErrorInfo,
} from '@greenroom/studio-types'
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify'

/** Answers with the error envelope. Fits Fastify's `setErrorHandler` and `frameworkErrors`. */
export function sendError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { code, message, details } = asRefusal(error, request) ?? asStudioError(error, request)
  const body: StudioErrorResponse = { error: { code, message, details } }
  reply.code(errorStatus[code]).header('cache-control', 'no-store').type('application/json').send(body)
}

export function sendNotFound(request: FastifyRequest, reply: FastifyReply): void {
  const message = `There is no route ${request.method} ${pathOf(request)}.`
  sendError(new StudioError('not_found', message), request, reply)
}

/** Anything but a `StudioError` is a fault of the server, whatever status a provider or a tool put on it. */
export function asStudioError(error: unknown, request: FastifyRequest): StudioError {
  if (isStudioError(error)) return error
  logFailure(error, request)
  const info = toErrorInfo(error)
  return new StudioError('internal_error', info.message, info)
}

/** Never logs the error itself: its other properties can hold keys. */
export function logFailure(error: unknown, request: FastifyRequest): void {
  const stack = error instanceof Error ? error.stack : undefined
  request.log.error(
    { error: { ...toErrorInfo(error), stack } },
    `${request.method} ${pathOf(request)} failed`,
  )
}

/** Fastify and the hooks of a host refuse a request with an error that carries a 4xx status. */
function asRefusal(error: unknown, request: FastifyRequest): StudioError | undefined {
  if (!(error instanceof Error) || isStudioError(error)) return undefined
  const { code, statusCode = 500 }: Partial<FastifyError> = error
  if (statusCode < 400 || statusCode > 499) return undefined
  const ourCode = StudioErrorCode.enum.find((name) => errorStatus[name] === statusCode) ?? 'bad_request'
  return new StudioError(ourCode, reword(code, request) ?? error.message)
}

function reword(code: string | undefined, request: FastifyRequest): string | undefined {
  switch (code) {
    case 'FST_ERR_CTP_BODY_TOO_LARGE':
      return `The body is larger than the limit of ${request.routeOptions.bodyLimit} bytes.`
    case 'FST_ERR_CTP_INVALID_MEDIA_TYPE':
      return 'The body must be JSON, sent with "content-type: application/json".'
    case 'FST_ERR_BAD_URL':
      return 'The path is not correctly percent-encoded.'
    case 'FST_ERR_MAX_PARAM_LENGTH':
      return 'A segment of the path is too long.'
    default:
      return undefined
  }
}

/** The query is left out, as it may hold a token. */
function pathOf(request: FastifyRequest): string {
  return request.url.replace(/\?.*/s, '')
}
