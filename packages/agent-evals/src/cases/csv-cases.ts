import { CsvError, parse } from 'csv-parse/sync'
import type { EvalCase } from '../suite.ts'
import { readJson } from '../values.ts'
import {
  CaseFileError,
  type Columns,
  type Field,
  INPUT_HINT,
  mapFields,
  namesInput,
  toCase,
} from './fields.ts'
import { parseJson } from './json-cases.ts'

/** The first splits nothing: in a file of one column, a comma is text. */
const DELIMITERS = ['\u0000', ',', ';', '\t', '|']
const MAX_HEADER_ROW = 30

/** Spaces around a value are dropped unless they are inside its quotes. */
const LENIENT = { trim: true, relax_column_count: true, record_delimiter: ['\r\n', '\n', '\r'] }

interface Header {
  delimiter: string
  /** Counts from 0. */
  row: number
  names: string[]
}

/** The header is the first row that names the input, and the delimiter is the one that splits it most. */
function findHeader(text: string, columns: Columns): Header {
  const headers = DELIMITERS.flatMap((delimiter) => {
    const options = {
      ...LENIENT,
      delimiter,
      relax_quotes: true,
      skip_records_with_error: true,
      to: MAX_HEADER_ROW,
    }
    const rows = parse(text, options).map((cells) => cells.map((cell) => cell.trim()))
    const row = rows.findIndex((names) => namesInput(names, columns))
    return row < 0 ? [] : { delimiter, row, names: rows[row] ?? [] }
  })
  const [header] = headers.sort((a, b) => a.row - b.row || b.names.length - a.names.length)
  if (header) return header
  const hint = columns.input === undefined ? `the input. ${INPUT_HINT}` : `"${columns.input}".`
  throw new CaseFileError(`none of the first ${MAX_HEADER_ROW} rows is a header with a column for ${hint}`)
}

function readRows(text: string, { delimiter }: Header): string[][] {
  const options = { ...LENIENT, delimiter }
  try {
    return parse(text, options)
  } catch (error) {
    // A quote inside a cell that has none around it, as in 12" pizza, can only be text.
    if (error instanceof CsvError && error.code === 'INVALID_OPENING_QUOTE')
      return parse(text, { ...options, relax_quotes: true })
    throw error
  }
}

/** A cell is text, unless its field has a structure or its column is said to hold JSON. */
function readCell(cell: string, field: Field | undefined, isJson: boolean, place: string): unknown {
  if (isJson || field === 'mocks' || field === 'toolResults' || field === 'metadata')
    return parseJson(cell, place)
  if (field === 'id') return cell.trim()
  if (field === 'approvals') return readJson(/^\s*(true|false)\s*$/i.test(cell) ? cell.toLowerCase() : cell)
  if (field === 'expectedTools')
    return /^\s*\[/.test(cell) ? parseJson(cell, place) : cell.split(/[\s,;]+/).filter(Boolean)
  if (field !== 'context' && field !== 'retrievalContext') return cell
  const list = readJson(cell)
  return Array.isArray(list) && list.every((item) => typeof item === 'string') ? list : cell
}

export function csvCases(text: string, columns: Columns, json: Field[]): EvalCase[] {
  const header = findHeader(text, columns)
  const { names } = header
  const fields = mapFields(names, columns, 'the header')
  const repeated = names.find((name, index) => name && names.indexOf(name) !== index)
  if (repeated) throw new CaseFileError(`the header has two columns named "${repeated}".`)

  return readRows(text, header).flatMap((cells, row) => {
    const isHeader = names.every((name, index) => name === (cells[index]?.trim() ?? ''))
    if (row <= header.row || isHeader || cells.every((cell) => !cell.trim())) return []
    const place = `row ${row + 1}`
    if (cells.slice(names.length).some((cell) => cell.trim())) {
      throw new CaseFileError(
        `${place} has ${cells.length} cells, but the header has ${names.length}. Put quotes around a value that holds ${JSON.stringify(header.delimiter)}.`,
      )
    }
    const values = cells.flatMap((cell, index): [string, unknown][] => {
      if (!cell.trim()) return []
      const name = names[index] || `column ${index + 1}`
      const field = fields.get(name)
      const isJson = field !== undefined && json.includes(field)
      return [[name, readCell(cell.replace(/\r\n?/g, '\n'), field, isJson, `${place}, column "${name}",`)]]
    })
    if (!values.some(([name]) => fields.get(name) === 'input'))
      throw new CaseFileError(`${place} has no input. Fill it in, or delete the row.`)
    return toCase(values, fields, place)
  })
}
