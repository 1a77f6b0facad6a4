import * as Type from 'typebox'
import { defineRoutes } from '../http/route.ts'
import { OptionalObject } from '../json.ts'
import { AgentSettings, HostedAgent, HostedApp, Release, TryResult, UsageRow } from './control.ts'
import { Definition, DefinitionInput, DefinitionProblem } from './definition.ts'

const scope = 'app'
const note = Type.Optional(Type.String({ maxLength: 200 }))
const release = Type.Integer({ minimum: 1, maximum: 2 ** 31 - 1 })
const VersionedSettings = Type.Object({ settings: AgentSettings, version: Type.Integer() })

export const hostedAgentRoutes = defineRoutes({
  listHostedAgents: {
    method: 'GET',
    path: '/v1/studio/agents',
    summary: 'List no-code agents, each at its newest release',
    scope,
    response: Type.Object({ agents: Type.Array(HostedAgent) }),
  },
  createHostedAgent: {
    method: 'POST',
    path: '/v1/studio/agents',
    summary: 'Make a no-code agent',
    scope,
    body: Type.Object({ name: Type.String(), definition: Type.Optional(DefinitionInput), note }),
    status: 201,
    response: HostedAgent,
  },
  checkDefinition: {
    method: 'POST',
    path: '/v1/studio/check',
    summary: 'Say what a save would refuse',
    scope,
    body: Type.Object({ definition: DefinitionInput }),
    response: Type.Object({ problems: Type.Array(DefinitionProblem) }),
  },
  toolFromCurl: {
    method: 'POST',
    path: '/v1/studio/curl',
    summary: 'Read a curl command as a tool. Credentials in it become secrets, which are not yet stored',
    scope,
    body: Type.Object({ command: Type.String({ maxLength: 20_000 }) }),
    response: Type.Object({
      tool: Type.Unsafe<Definition['tools'][number]>({ type: 'object' }),
      secrets: Type.Array(Type.Object({ name: Type.String(), value: Type.String() })),
      warnings: Type.Array(Type.String()),
    }),
  },
  getHostedAgent: {
    method: 'GET',
    path: '/v1/studio/agents/:name',
    summary: 'Read a no-code agent',
    scope,
    response: HostedAgent,
  },
  saveHostedAgent: {
    method: 'PUT',
    path: '/v1/studio/agents/:name',
    summary: 'Save a definition as the next release',
    scope,
    body: Type.Object({
      definition: DefinitionInput,
      based_on: Type.Optional(Type.Union([release, Type.Null()])),
      note,
    }),
    response: HostedAgent,
  },
  deployHostedAgent: {
    method: 'POST',
    path: '/v1/studio/agents/:name/deploy',
    summary: 'Copy a sandbox release, and the settings, to production',
    scope,
    body: Type.Object({
      release: Type.Optional(release),
      settings_version: Type.Optional(
        Type.Integer({ minimum: 0, description: "409 unless the sandbox's settings are at this version" }),
      ),
      note,
    }),
    response: HostedAgent,
  },
  tryHostedTool: {
    method: 'POST',
    path: '/v1/studio/agents/:name/try',
    summary: "Send a tool's request for real, from the given or the saved definition",
    scope,
    body: Type.Object({
      tool: Type.String(),
      arguments: OptionalObject,
      definition: Type.Optional(DefinitionInput),
    }),
    response: TryResult,
  },
  exportHostedAgent: {
    method: 'GET',
    path: '/v1/studio/agents/:name/code',
    summary: 'Download the agent as a TypeScript project, zipped',
    scope,
    bytes: true,
  },
  getAgentSettings: {
    method: 'GET',
    path: '/v1/agents/:name/settings',
    summary: "Read an agent's settings. They are at version 0 until they are saved",
    scope,
    response: VersionedSettings,
  },
  saveAgentSettings: {
    method: 'PUT',
    path: '/v1/agents/:name/settings',
    summary: "Replace an agent's settings",
    scope,
    body: Type.Object({ settings: AgentSettings, if_version: Type.Optional(Type.Integer({ minimum: 0 })) }),
    response: VersionedSettings,
  },
  listHostedApps: {
    method: 'GET',
    path: '/v1/hosted',
    summary: 'List hosted apps',
    scope,
    response: Type.Object({ apps: Type.Array(HostedApp) }),
  },
  getHostedUsage: {
    method: 'GET',
    path: '/v1/hosted/usage',
    summary: 'Read the seconds that each app ran on each day of a month',
    scope,
    query: Type.Object({ month: Type.Optional(Type.String({ pattern: '^\\d{4}-(0[1-9]|1[0-2])$' })) }),
    response: Type.Object({ since: Type.String(), until: Type.String(), rows: Type.Array(UsageRow) }),
  },
  listReleases: {
    method: 'GET',
    path: '/v1/hosted/:name/releases',
    summary: 'List releases, newest first',
    scope,
    response: Type.Object({ releases: Type.Array(Release) }),
  },
  getReleaseSource: {
    method: 'GET',
    path: '/v1/hosted/:name/releases/:release/source',
    summary: "Read a release's definition",
    scope,
    response: Definition,
  },
  rollBackHostedApp: {
    method: 'POST',
    path: '/v1/hosted/:name/rollback',
    summary: 'Copy an earlier release as the next one',
    scope,
    body: Type.Object({ release }),
    response: HostedAgent,
  },
  stopHostedApp: {
    method: 'POST',
    path: '/v1/hosted/:name/stop',
    summary: 'Stop an app',
    scope,
    status: 204,
  },
  startHostedApp: {
    method: 'POST',
    path: '/v1/hosted/:name/start',
    summary: 'Start an app',
    scope,
    status: 204,
  },
  removeHostedApp: {
    method: 'DELETE',
    path: '/v1/hosted/:name',
    summary: 'Remove an app and its releases. Its usage and calls stay',
    scope,
    status: 204,
  },
})
