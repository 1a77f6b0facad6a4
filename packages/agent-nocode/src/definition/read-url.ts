import type { DefinitionField } from '@greenroom/studio-types'
import { paramsIn, splitUrl } from '../requests/url.ts'
import { URL_PLACEHOLDER } from '../templates.ts'
import { type Cursor, quoted } from './cursor.ts'
import { readPlain, readTemplate } from './read-text.ts'

const URL_RULE = { max: 2000 }

export function readToolUrl(at: Cursor, params: DefinitionField[]): string {
  const url = checkUrl(at, readTemplate(at, URL_RULE).trim())
  const inPath = paramsIn(splitUrl(url).path)
  for (const name of paramsIn(url)) {
    const param = params.find((param) => param.name === name)
    if (!param) at.refuse(`has ${quoted(`{${name}}`)}, which is none of the tool's parameters`)
    else if (!param.required && inPath.includes(name))
      at.refuse(`has {${name}} in its path, so that parameter must be required`)
  }
  return url
}

export function readPlainUrl(at: Cursor): string {
  const url = checkUrl(at, readPlain(at, URL_RULE).trim())
  if (paramsIn(url).length > 0) at.refuse('has a {placeholder}, but nothing is filled in there')
  return url
}

/** Whether the host is public is the fence's to say, at each request. */
function checkUrl(at: Cursor, url: string): string {
  const { origin } = splitUrl(url)
  if (!/^https:\/\//i.test(url)) at.refuse('must start with https://')
  else if (/[{}]/.test(origin))
    at.refuse('has a placeholder in its host or port, which would let a call choose where the request goes')
  else if (origin.includes('@'))
    at.refuse('has a user name or password, which belong in a header as a secret')
  else if (!URL.canParse(origin)) at.refuse('needs a valid host, as in https://api.example.com/path')
  const literal = url.replace(URL_PLACEHOLDER, '_')
  if (/[\s\\\p{Cc}]/u.test(literal)) at.refuse('has a space, line break or backslash: write a space as %20')
  if (/[{}]/.test(literal)) at.refuse('has a brace with no partner')
  if (literal.includes('#')) at.refuse('has a #, and what follows one is never sent: write it as %23')
  return url
}
