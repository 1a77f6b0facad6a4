import {
  type AgentRef,
  type AppCommand,
  appCommands,
  createValidator,
  isStudioError,
  type Place,
  type SocketHandler,
  StudioError,
} from '@greenroom/studio-types'
import { checkSlug } from '../control/names.ts'
import { AppSocket } from './app-socket.ts'
import type { Holders } from './holders.ts'

/** The gateway answers these itself. */
const PLATFORM_TOOLS = ['end_call', 'current_date', 'recall', 'search']

const checks = new Map(
  Object.entries(appCommands).map(([type, schema]) => [type, createValidator(schema, 'data')]),
)

function readCommand({ type, agent, call = null, data = {} }: Record<string, unknown>): AppCommand {
  const check = typeof type === 'string' ? checks.get(type) : undefined
  if (!check) throw new StudioError('bad_request', `type must be one of ${[...checks.keys()].join(', ')}.`)
  if (type !== 'ping') checkSlug(typeof agent === 'string' ? agent : '', 'an agent')
  const problem = check(data)
  if (problem) throw new StudioError('bad_request', problem)
  const command = { type, agent: agent ?? '', call, data } as AppCommand
  const tools =
    command.type === 'tools.set'
      ? command.data.tools
      : command.type === 'agent.configure'
        ? command.data.config.tools
        : []
  const reserved = tools?.find(({ name }) => PLATFORM_TOOLS.includes(name))
  if (reserved)
    throw new StudioError('bad_request', `${reserved.name} is the name of one of the gateway's own tools.`)
  return command
}

/** Serves `WS /v1/apps`. A command that is refused gets an `error` entry, and the socket stays open. */
export function serveApp(
  holders: Holders,
  place: Place,
  admit: (agent: AgentRef) => Promise<void>,
): SocketHandler {
  return (socket) => {
    const app = new AppSocket(holders, place, false, async (entry) => socket.send(entry))
    return {
      async message(frame) {
        try {
          const command = readCommand(frame)
          if (command.type === 'agent.register') await admit({ ...place, name: command.agent })
          app.receive(command)
        } catch (error) {
          if (!isStudioError(error)) throw error
          const text = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined)
          app.answer(text(frame.agent) ?? '', 'error', {
            code: error.code === 'not_found' ? 'no_session' : 'refused',
            message: error.message,
            recoverable: true,
            command: text(frame.type),
            id: text(frame.id),
          })
        }
      },
      closed: () => app.leave(),
    }
  }
}
