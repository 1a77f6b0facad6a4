import { isRecord, toErrorInfo } from '@greenroom/studio-types'
import type { EvalCase } from '../suite.ts'
import { CaseFileError, type Columns, type Field, mapFields, toCase } from './fields.ts'

export function parseJson(text: string, place: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new CaseFileError(`${place} is not valid JSON: ${toErrorInfo(error).message}`)
  }
}

/** Works out the fields once for each set of keys. */
function recordReader(columns: Columns): (record: unknown, place: string) => EvalCase {
  const known = new Map<string, Map<string, Field>>()
  return (record, place) => {
    if (!isRecord(record)) throw new CaseFileError(`${place} must be an object with an input.`)
    const names = Object.keys(record)
    const key = JSON.stringify(names)
    const fields = known.getOrInsertComputed(key, () => mapFields(names, columns, place))
    return toCase(Object.entries(record), fields, place)
  }
}

/** A list of cases, or an object that holds one such list. */
export function jsonCases(text: string, columns: Columns): EvalCase[] {
  const value = parseJson(text, 'the file')
  const lists = isRecord(value) ? (value.cases ? [value.cases] : Object.values(value)) : [value]
  const [list, rival] = lists.filter(Array.isArray)
  if (!list || rival)
    throw new CaseFileError('the file must hold a list of cases, or an object with the list under "cases".')
  const read = recordReader(columns)
  return list.map((record, index) => read(record, `case ${index + 1}`))
}

export function jsonLinesCases(text: string, columns: Columns): EvalCase[] {
  const read = recordReader(columns)
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const place = `line ${index + 1}`
    return line.trim() ? read(parseJson(line, place), place) : []
  })
}
