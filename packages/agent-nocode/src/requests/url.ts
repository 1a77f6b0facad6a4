import type { DefinitionTool } from '@greenroom/studio-types'
import { type CallValues, URL_PLACEHOLDER } from '../templates.ts'
import type { FieldValues } from './fields.ts'

export function hasBody(method: DefinitionTool['method']): boolean {
  return method !== 'GET' && method !== 'DELETE'
}

/** Splits a template, which `URL` would encode. The query comes without its `?`. */
export function splitUrl(url: string): { origin: string; path: string; query: string } {
  const [, origin = '', path = '', query = ''] = /^(\w+:\/\/[^/?]*)?([^?]*)\??(.*)$/s.exec(url) ?? []
  return { origin, path, query }
}

export function paramsIn(template: string): string[] {
  return Array.from(template.matchAll(URL_PLACEHOLDER)).flatMap(([, , param]) => param ?? [])
}

/** The round trip replaces half of a surrogate pair, on which `encodeURIComponent` throws. */
export function percentEncode(text: string): string {
  return encodeURIComponent(Buffer.from(text).toString())
}

export function encodePairs(values: FieldValues): string[] {
  return Array.from(values, ([name, value]) => `${percentEncode(name)}=${percentEncode(String(value))}`)
}

/** Each value stays inside its own path segment or query value. `extra` joins the query. */
export function fillUrl(template: string, args: FieldValues, values: CallValues, extra: FieldValues): string {
  const { origin, path, query } = splitUrl(template)
  const encoded = (variable: string | undefined, param: string): string =>
    percentEncode(variable === undefined ? String(args.get(param) ?? '') : values(variable.trim()))

  const segments = path.split('/').map((segment) => {
    const filled = segment.replace(URL_PLACEHOLDER, (placeholder, variable, param) => {
      const value = encoded(variable, param)
      if (value === '') throw new Error(`${placeholder} is empty, and the URL's path needs it.`)
      return value
    })
    // Encoding does not help here: a URL parser reads `%2e%2e` as `..` too.
    if (filled !== segment && /^(\.|%2e){1,2}$/i.test(filled))
      throw new Error(`${segment} cannot be "." or "..", which would send the request to another path.`)
    return filled
  })

  const isLeftOut = (pair: string): boolean => {
    const param = /^[^=]*=\{(\w+)\}$/.exec(pair)?.[1]
    return pair === '' || (param !== undefined && !args.has(param))
  }
  const pairs = query
    .split('&')
    .filter((pair) => !isLeftOut(pair))
    .map((pair) => pair.replace(URL_PLACEHOLDER, (_, variable, param) => encoded(variable, param)))
    .concat(encodePairs(extra))
  return new URL(origin + segments.join('/') + (pairs.length > 0 ? `?${pairs.join('&')}` : '')).href
}
