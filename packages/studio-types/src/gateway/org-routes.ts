import * as Type from 'typebox'
import { defineRoutes, nextCursor, pageQuery } from '../http/route.ts'
import { Scope } from './access.ts'
import { CallDelivery, KeyEnv, KeyInfo, Org, Quotas, SecretInfo } from './control.ts'

const Secrets = Type.Object({ secrets: Type.Array(SecretInfo) })
const SigningSecret = Type.Object({ secret: Type.String() })

export const orgRoutes = defineRoutes({
  listOrgs: {
    method: 'GET',
    path: '/v1/orgs',
    summary: 'List orgs',
    response: Type.Object({ orgs: Type.Array(Org) }),
  },
  saveOrg: {
    method: 'PUT',
    path: '/v1/orgs/:name',
    summary: 'Make an org, or change its quotas',
    body: Type.Object({ quotas: Type.Optional(Quotas) }),
    response: Org,
  },
  listKeys: {
    method: 'GET',
    path: '/v1/keys',
    summary: "List the org's keys",
    scope: 'keys',
    response: Type.Object({ keys: Type.Array(KeyInfo) }),
  },
  createKey: {
    method: 'POST',
    path: '/v1/keys',
    summary: 'Make a key, which is shown this once',
    scope: 'keys',
    body: Type.Object({
      name: Type.String({ minLength: 1, maxLength: 100 }),
      env: KeyEnv,
      scopes: Type.Array(Scope, { minItems: 1 }),
    }),
    status: 201,
    response: Type.Object({ ...KeyInfo.properties, key: Type.String() }),
  },
  revokeKey: {
    method: 'DELETE',
    path: '/v1/keys/:keyId',
    summary: 'Revoke a key',
    scope: 'keys',
    status: 204,
  },
  listSecrets: {
    method: 'GET',
    path: '/v1/secrets',
    summary: "List the names of the env's secrets",
    scope: 'app',
    response: Secrets,
  },
  setSecret: {
    method: 'PUT',
    path: '/v1/secrets/:name',
    summary: 'Set a secret. No route reads it back',
    scope: 'app',
    body: Type.Object({ value: Type.String() }),
    response: Secrets,
  },
  deleteSecret: {
    method: 'DELETE',
    path: '/v1/secrets/:name',
    summary: 'Delete a secret that no agent uses',
    scope: 'app',
    response: Secrets,
  },
  listDeliveries: {
    method: 'GET',
    path: '/v1/deliveries',
    summary: "List the postings of calls' results, newest first",
    scope: 'calls',
    query: Type.Object({ ...pageQuery, status: Type.Optional(CallDelivery.properties.status) }),
    response: Type.Object({ deliveries: Type.Array(CallDelivery), nextCursor }),
  },
  retryDelivery: {
    method: 'POST',
    path: '/v1/deliveries/:callId/retry',
    summary: 'Post the results of a call again, now',
    scope: 'app',
    response: CallDelivery,
  },
  getSigningSecret: {
    method: 'GET',
    path: '/v1/signing-secret',
    summary: "Read the secret that the env's results are signed with",
    scope: 'app',
    response: SigningSecret,
  },
  replaceSigningSecret: {
    method: 'POST',
    path: '/v1/signing-secret',
    summary: 'Sign with a new secret from now on',
    scope: 'app',
    response: SigningSecret,
  },
})
