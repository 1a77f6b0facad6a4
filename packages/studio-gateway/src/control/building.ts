import { tryTool } from '@greenroom/agent-nocode'
import type { GatewayApi } from '@greenroom/studio-runtime'
import { type hostedAgentRoutes, notFound, unsupported } from '@greenroom/studio-types'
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

    toolFromCurl: () => {
      throw unsupported('curl', 'A curl command cannot be read yet.')
    },

    async tryHostedTool({ name, tool: toolName, arguments: args = {}, definition }, caller) {
      const saved = await findRelease(store, refOf(caller, name))
      const { tools } = await accept(store, caller, definition ?? saved.definition)
      const tool = tools.find((each) => each.name === toolName)
      if (!tool) throw notFound('tool', toolName)
      const secrets = await readSecrets(store, vault, caller)
      return tryTool({ tool, args, secrets, fence, env: caller.env })
    },

    exportHostedAgent() {
      throw unsupported('export', 'An agent cannot be exported yet.')
    },
  }
}
