import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { type LoadCasesOptions, loadCases } from '../src/index.ts'

const folder = mkdtempSync(join(tmpdir(), 'cases-'))
afterAll(() => rmSync(folder, { recursive: true }))

function load(extension: string, content: string | Buffer, options?: LoadCasesOptions) {
  const path = join(folder, `cases.${extension}`)
  writeFileSync(path, content)
  return loadCases(path, options)
}

const CASES = [
  { id: '1', input: 'Café, or tea?', expected: '1,5' },
  { id: '2', input: 'Two\n"lines"', expected: '007' },
]
const CLEAN = 'id,input,expected\n1,"Café, or tea?","1,5"\n2,"Two\n""lines""",007\n'
const EXCEL = 'ID;Input;Expected Output\r\n1;Café, or tea?;1,5\r\n2;"Two\n""lines""";007\r\n'

test.each<[string, string, string | Buffer, LoadCasesOptions?]>([
  ['clean', 'csv', CLEAN],
  ['a BOM and semicolons', 'CSV', `\ufeff${EXCEL}`],
  [
    'spaces after commas',
    'csv',
    'id, input, expected\n1, "Café, or tea?", "1,5"\n2, "Two\n""lines""", 007 \n',
  ],
  ['a sep line', 'csv', `sep=;\r\n${EXCEL}`],
  ['a title and empty rows', 'csv', `Cases, May;;\r\n;;\r\n\r\n${EXCEL};;\r\n`],
  ['CRLF inside a cell', 'csv', CLEAN.replaceAll('\n', '\r\n')],
  ['UTF-16 with tabs', 'txt', Buffer.from(`\ufeff${EXCEL.replaceAll(';', '\t')}`, 'utf16le')],
  ['a named encoding', 'csv', Buffer.from(EXCEL, 'latin1'), { encoding: 'windows-1252' }],
  [
    'named columns',
    'csv',
    CLEAN.replace('input,expected', 'Frage,Antwort'),
    { columns: { input: 'frage', expected: 'Antwort' } },
  ],
  ['a list', 'json', `\ufeff${JSON.stringify(CASES)}`],
  ['a wrapped list', 'json', JSON.stringify({ name: 'x', cases: CASES }).replaceAll('"input"', '"Prompt"')],
  [
    'lines',
    'jsonl',
    `\r\n${CASES.map((each) => JSON.stringify({ ...each, id: Number(each.id) })).join('\r\n\r\n')}`,
  ],
])('%s', async (_, extension, content, options) => {
  expect(await load(extension, content, options)).toEqual(CASES)
})

test('one column keeps its commas, and a bare quote is text', async () => {
  expect(await load('csv', 'Question\nRed, or blue?\nA 12" pizza')).toEqual([
    { input: 'Red, or blue?' },
    { input: 'A 12" pizza' },
  ])
})

test('a table inside a cell is not taken for the header', async () => {
  const table = 'Read this:\n| question | points |\n| Why? | 2 |\n| How? | 3 |'
  expect(await load('csv', `input,expected\n"${table}",5`)).toEqual([{ input: table, expected: '5' }])
  expect(await load('csv', 'input\nfirst\nname, query\na, b')).toHaveLength(3)
})

test('cells with a structure are parsed, and other columns become metadata', async () => {
  const csv =
    'input,expected tools,retrieval_context,mocks,approvals,Topic\n"{""n"":1}","a, b",[1] A source,"{""a"":2}",TRUE,tax'
  expect(await load('csv', csv, { json: ['input'] })).toEqual([
    {
      input: { n: 1 },
      expectedTools: ['a', 'b'],
      retrievalContext: ['[1] A source'],
      mocks: { a: 2 },
      approvals: true,
      metadata: { Topic: 'tax' },
    },
  ])
})

test.each<[string, string | Buffer, RegExp]>([
  ['csv', ' \n', /cases\.csv: the file is empty/],
  ['csv', 'input,expected\n', /has no cases/],
  ['csv', 'text,label\na,b', /header with a column for the input/],
  ['csv', 'prompt,question\na,b', /both "prompt" and "question"/],
  ['csv', 'input,note,note\na,b,c', /two columns named "note"/],
  ['csv', 'input,expected\na,b\nRed, or blue?,red', /row 3 has 3 cells, but the header has 2/],
  ['csv', 'input,expected\n,b', /row 2 has no input/],
  ['csv', 'input,expected\n"open,b\nc,d', /Quote Not Closed/],
  ['csv', 'input,mocks\na,{oops', /row 2, column "mocks", is not valid JSON/],
  ['csv', Buffer.from(EXCEL, 'latin1'), /not utf-8 text.*CSV UTF-8/],
  ['jsonl', '{"input":1}\n\n{"input":', /line 3 is not valid JSON/],
  ['json', '[{"input":1},{"text":2}]', /case 2 has no input/],
  ['json', '[{"input":1,"expectedTools":[3]}]', /case 1: expectedTools\[0\]/],
  ['json', '{"train":[],"test":[]}', /under "cases"/],
  ['xlsx', 'PK', /Save it as one/],
])('a bad %s file names the cause: %#', async (extension, content, message) => {
  await expect(load(extension, content)).rejects.toThrow(message)
})

test('any text survives any delimiter', async () => {
  const text = fc
    .string({ unit: fc.constantFrom(...'ab ,;|\t\n"é😀'), minLength: 1 })
    .filter((value) => value.trim() !== '')
  const cases = fc.array(fc.record({ input: text, expected: text }), { minLength: 1 })
  const property = fc.property(cases, fc.constantFrom(',', ';', '\t', '|'), async (given, delimiter) => {
    const cell = (value: string) =>
      /["\n]|^\s|\s$/.test(value) || value.includes(delimiter) ? `"${value.replaceAll('"', '""')}"` : value
    const rows = [['input', 'expected'], ...given.map(({ input, expected }) => [input, expected])]
    expect(await load('csv', rows.map((row) => row.map(cell).join(delimiter)).join('\r\n'))).toEqual(given)
  })
  await fc.assert(property, { seed: 11 })
})
