import { exportProject, toolFromCurl, tryTool } from '@greenroom/agent-nocode'
import { FileReply, type GatewayApi } from '@greenroom/studio-runtime'
import { type hostedAgentRoutes, notFound } from '@greenroom/studio-types'
import manifest from '../../package.json' with { type: 'json' }
import type { ControlContext } from './context.ts'
import { refOf } from './names.ts'
import { accept, findRelease, inspect } from './releases.ts'
import { readSecrets } from './secrets.ts'
import type { Vault } from './vault.ts'

type BuildingRoutes = Pick<
  typeof hostedAgentRoutes,
  'checkDefinition' | 'toolFromCurl' | 'tryHostedTool' | 'exportHostedAgent'
>

/** The routes that help to build an agent, and store nothing. */
export function buildingApi({ runtime, fence }: ControlContext, vault: Vault): GatewayApi<BuildingRoutes> {
  const store = runtime.stores.control
  return {
    checkDefinition: async ({ definition }, caller) => ({
      problems: (await inspect(store, caller, definition)).problems,
    }),

    toolFromCurl: ({ command }) => toolFromCurl(command),

    async tryHostedTool({ name, tool: toolName, arguments: args = {}, definition }, caller) {
      const saved = await findRelease(store, refOf(caller, name))
      const { tools } = await accept(store, caller, definition ?? saved.definition)
      const tool = tools.find((each) => each.name === toolName)
      if (!tool) throw notFound('tool', toolName)
      const secrets = await readSecrets(store, vault, caller)
      return tryTool({ tool, args, secrets, fence, env: caller.env })
    },

    async exportHostedAgent({ name }, caller) {
      const { definition } = await findRelease(store, refOf(caller, name))
      return new FileReply(await exportProject(name, definition, { version: manifest.version }), {
        'content-type': 'application/zip',
        'content-disposition': `attachment; filename="${name}.zip"`,
      })
    },
  }
}
