import { type CallStart, isRecord, TEMPLATE_VARIABLE } from '@greenroom/studio-types'

/** A variable, or else a URL's `{param}` in the second group. */
export const URL_PLACEHOLDER: RegExp = /\{\{([^{}]*)\}\}|\{([^{}]*)\}/g

export const CALL_VARIABLES: readonly string[] = [
  ...['from', 'to', 'channel', 'direction', 'today', 'medium'].map((key) => `call.${key}`),
  ...['id', 'name', 'phone', 'email', 'external_id'].map((key) => `caller.${key}`),
]

/** The text of a variable, such as `call.from`. It is empty when the call has no such value. */
export type CallValues = (variable: string) => string

export function isCallVariable(variable: string): boolean {
  return CALL_VARIABLES.includes(variable) || /^metadata(\.[^\s.]+)+$/.test(variable)
}

export function valuesOf(started: CallStart): CallValues {
  const roots = { call: started, caller: started.caller, metadata: started.metadata }
  return (variable) => {
    if (!isCallVariable(variable)) return ''
    let value: unknown = roots
    for (const key of variable.split('.'))
      value = isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined
    if (value === undefined || value === null) return ''
    return typeof value === 'string' ? value : JSON.stringify(value)
  }
}

/** One pass: a value that looks like a variable stays as it is. */
export function fillWith(template: string, values: CallValues): string {
  return template.replace(TEMPLATE_VARIABLE, (_, variable: string) => values(variable.trim()))
}

/** Puts a call's values into text for the model or the caller. Secrets are never filled. */
export function fill(template: string, started: CallStart): string {
  return fillWith(template, valuesOf(started))
}
