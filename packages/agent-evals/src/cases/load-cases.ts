import { readFile } from 'node:fs/promises'
import { extname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { toErrorInfo } from '@greenroom/studio-types'
import type { EvalCase } from '../suite.ts'
import { CaseFileError, type Columns, type Field } from './fields.ts'
import { jsonCases, jsonLinesCases } from './json-cases.ts'

type Format = 'json' | 'jsonl' | 'csv'

export interface LoadCasesOptions {
  /** Defaults to what the file's extension says. */
  format?: Format
  columns?: Columns
  /** Fields whose CSV cells hold JSON, such as `['input']`. */
  json?: Field[]
  /** For a file that is neither UTF-8 nor marked as UTF-16, such as `windows-1252`. */
  encoding?: string
}

const FORMATS: Record<string, Format> = {
  '.json': 'json',
  '.jsonl': 'jsonl',
  '.ndjson': 'jsonl',
  '.csv': 'csv',
  '.tsv': 'csv',
  '.txt': 'csv',
}

/** Reads cases from a JSON, JSON Lines or CSV file. An error names the file, the place and the cause. */
export async function loadCases<Input = unknown, Expected = unknown>(
  file: string | URL,
  options?: LoadCasesOptions,
): Promise<EvalCase<Input, Expected>[]>
export async function loadCases(file: string | URL, options: LoadCasesOptions = {}): Promise<EvalCase[]> {
  const path = file instanceof URL ? fileURLToPath(file) : file
  const bytes = await readFile(path)
  try {
    const { format = FORMATS[extname(path).toLowerCase()], columns = {}, json = [] } = options
    if (!format)
      throw new CaseFileError(
        'cases load from .json, .jsonl and .csv files. Save it as one, or pass a format.',
      )
    const text = await decode(bytes, options.encoding)
    if (!text.trim()) throw new CaseFileError('the file is empty.')
    const read =
      format === 'csv'
        ? (await import('./csv-cases.ts')).csvCases
        : format === 'json'
          ? jsonCases
          : jsonLinesCases
    const cases = read(text, columns, json)
    if (!cases.length) throw new CaseFileError('the file has no cases.')
    return cases
  } catch (cause) {
    throw new CaseFileError(`${path}: ${toErrorInfo(cause).message}`)
  }
}

/** Bytes do not say which legacy encoding they are in, and a wrong guess would change what the cases ask. */
async function decode(bytes: Uint8Array, encoding = 'utf-8'): Promise<string> {
  const { getBOMEncoding, TextDecoder } = await import('@exodus/bytes/encoding.js')
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true })
  try {
    return decoder.decode(bytes)
  } catch {
    throw new CaseFileError(
      `the file is not ${decoder.encoding} text. Save it as UTF-8 (in Excel, "CSV UTF-8"), or pass its encoding, such as { encoding: 'windows-1252' }.`,
    )
  }
}
