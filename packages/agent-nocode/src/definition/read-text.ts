import { secretNameOf, TEMPLATE_VARIABLE, variablesIn } from '@greenroom/studio-types'
import { CALL_VARIABLES, isCallVariable } from '../templates.ts'
import { type Cursor, quoted, type TextRule } from './cursor.ts'

/** Text that is used as it is written. */
export function readPlain(at: Cursor, rule: TextRule): string {
  const text = at.text(rule)
  const [variable] = variablesIn(text)
  if (variable !== undefined)
    at.refuse(`has ${quoted(`{{${variable}}}`)}, but no variable is filled in there`)
  return text
}

/** Text whose variables are filled in on a call. */
export function readTemplate(at: Cursor, rule: TextRule): string {
  const text = at.text(rule)
  const unknown = variablesIn(text).find((variable) => !isCallVariable(variable) && !secretNameOf(variable))
  if (unknown !== undefined)
    at.refuse(`has ${quoted(`{{${unknown}}}`)}, which is no variable: ${adviceFor(unknown)}`)
  const broken = /\{\{[^\s{}]*\}?|\{ *(?:call|caller|metadata|secrets)\.[^\s{}]*\}*/.exec(
    text.replace(TEMPLATE_VARIABLE, '_'),
  )
  if (broken) at.refuse(`has ${quoted(broken[0])}, but a variable needs two braces on each side`)
  return text
}

function adviceFor(variable: string): string {
  if (/^secret/i.test(variable)) return 'a secret is secrets.NAME, in capitals, digits and underscores'
  const siblings = CALL_VARIABLES.filter((known) => known.split('.')[0] === variable.split('.')[0])
  return `use ${siblings.length > 0 ? siblings.join(', ') : `${CALL_VARIABLES.join(', ')} or metadata.KEY`}`
}
