import { StudioError } from '@greenroom/studio-types'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { keyHolderOf, needsNoGuard } from './keys.ts'
import { refuseRemote } from './local.ts'
import { isSignedRoute } from './open-route.ts'
import { requireToken } from './token.ts'

/** A function admits a request by returning `true`. It may throw a `StudioError` to say why not. */
export type StudioAuth =
  { token: string | undefined } | ((request: FastifyRequest) => boolean | Promise<boolean>)

/** Decides in `onRequest`, before a body is read. */
export function guardAccess(scope: FastifyInstance, auth: StudioAuth | undefined, base: string): void {
  if (typeof auth === 'function') {
    scope.addHook('onRequest', async (request) => {
      if (needsNoGuard(request)) return
      if ((await auth(request)) !== true)
        throw new StudioError('unauthorized', 'This request is not authorised.')
    })
  } else if (auth !== undefined) {
    requireToken(scope, auth?.token, base)
  } else if (process.env.NODE_ENV === 'production') {
    throw new Error('Under NODE_ENV=production, set `auth` to { token } or to a function of the request.')
  } else {
    scope.addHook('onRequest', (request, _reply, done) =>
      done(keyHolderOf(request) || isSignedRoute(request) ? undefined : refuseRemote(request)),
    )
  }
}
