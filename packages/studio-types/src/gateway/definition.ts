import type { Static } from 'typebox'
import * as Type from 'typebox'

export interface DefinitionHeader {
  name: string
  value: string
}

/** A parameter of a tool, or a field to collect. */
export interface DefinitionField {
  name: string
  type: 'string' | 'number' | 'integer' | 'boolean'
  description: string
  required: boolean
  enum: string[] | null
}

export interface DefinitionTool {
  name: string
  description: string
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'
  url: string
  headers: DefinitionHeader[]
  params: DefinitionField[]
  fixed: { name: string; value: string | number | boolean }[]
  announce: string | null
  timeout_s: number
}

export interface DefinitionCollect {
  fields: DefinitionField[]
  end_when_done: boolean
  closing: string
  send_to: string | null
  headers: DefinitionHeader[]
}

/** `say` is said as it is written. `reply` tells the model how to open the call. */
export type Greeting = { say: string } | { reply: string }

/** A no-code agent as it is stored: checked, and with every default filled in. */
export interface Definition {
  instructions: string
  greeting: Greeting | null
  tools: DefinitionTool[]
  collect: DefinitionCollect | null
}

export const Definition = Type.Unsafe<Definition>({ type: 'object' })

/** Checked by the gateway and not by the route, so that a refusal is one sentence that says where. */
export const DefinitionInput = Type.Unsafe<object>({ type: 'object', description: 'See docs/no-code.md' })

/** A refusal's `details`, too. `path` has keys and list positions, such as `['tools', 0, 'url']`. */
export const DefinitionProblem = Type.Object({
  message: Type.String(),
  path: Type.Array(Type.Union([Type.String(), Type.Integer()])),
})
export type DefinitionProblem = Static<typeof DefinitionProblem>
