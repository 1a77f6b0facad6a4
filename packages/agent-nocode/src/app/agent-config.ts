import type { AppConfig, AppTool, Definition } from '@greenroom/studio-types'
import { schemaOf } from '../requests/fields.ts'
import { type CallValues, fillWith } from '../templates.ts'
import { collectTool } from './collection.ts'

const HANGUP = {
  when: 'Every required value is collected and the caller needs nothing more, or the caller wants to go.',
}

/** The greeting goes unfilled: the gateway fills it for each call. */
export function configOf(definition: Definition): AppConfig {
  const { greeting, collect } = definition
  return {
    tools: toolsOf(definition),
    greeting,
    state_fields: collect?.fields.map(({ name }) => ({ name, visibility: 'tenant' })) ?? [],
    hangup: collect?.end_when_done ? HANGUP : null,
  }
}

/** With a call's values, each `announce` is filled. */
export function toolsOf({ tools, collect }: Definition, values?: CallValues): AppTool[] {
  const requests = tools.map(
    ({ name, description, params, method, announce, timeout_s }): AppTool => ({
      name,
      description,
      parameters: schemaOf(params),
      side_effect: method === 'GET' ? 'read' : 'write',
      ...(announce && { announce: values ? fillWith(announce, values) : announce }),
      timeout_s,
    }),
  )
  return collect ? [...requests, collectTool(collect)] : requests
}
