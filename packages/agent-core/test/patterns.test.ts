import { Server } from '@modelcontextprotocol/server'
import Type from 'typebox'
import { expect, onTestFinished, test } from 'vitest'
import { mcp } from '../src/index.ts'
import { serveMcp } from './fixtures/mcp-http.ts'
import { builder, calling, spyTool } from './helpers.ts'

const PHONE = '^\\d{3}\\-\\d{4}$'
const PYTHON = '^(?P<area>\\d+)'
const withCode = (code) => ({ type: 'object', properties: { code } })
const answer = async (equip, ...values) => {
  const agent = equip(builder(calling(...values.map((code) => ({ name: 'find', args: { code } })))))
  return (await agent.build().prompt('go').send()).output.split('|')
}

test.each([
  ['an escaped hyphen', withCode({ pattern: PHONE }), '555-1234', '5551234'],
  ['a hyphen after a class', withCode({ pattern: '^[\\w-.]+$' }), 'a-b.c', 'a b'],
  ['a Unicode property', withCode({ pattern: '^\\p{L}+$' }), 'é', '1'],
  ['a union', withCode({ anyOf: [{ type: 'null' }, { type: 'string', pattern: PHONE }] }), '555-1234', 'x'],
  [
    'a reference',
    { ...withCode({ $ref: '#/$defs/default' }), $defs: { default: { pattern: PHONE } } },
    '555-1234',
    'x',
  ],
  ['data that looks like one', withCode({ const: { pattern: '(' } }), { pattern: '(' }, {}],
  [
    'a refinement',
    withCode(Type.Refine(Type.String({ pattern: PHONE }), (code) => code < '6')),
    '555-1234',
    '777-1234',
  ],
])('a tool checks a pattern with %s', async (_, input, good, bad) => {
  expect(await answer((agent) => agent.tool(spyTool('find', { input })), good, bad)).toEqual([
    'find ran',
    expect.stringMatching(/^ToolCallError: code /),
  ])
})

test.each([
  { input: withCode({ pattern: PYTHON }) },
  { output: withCode({ pattern: PYTHON }) },
  { input: { patternProperties: { [PHONE]: {} } } },
])('a tool with %j is refused at once, by name', (options) => {
  expect(() => spyTool('find', options)).toThrow(/^The tool find .*Invalid regular expression/)
})

test.each([
  [PHONE, /^ToolCallError: code must match/],
  [PYTHON, /^found$/],
])('an MCP tool with the pattern %s can be called', async (pattern, toBadCode) => {
  const inputSchema = withCode({ type: 'string', pattern })
  const create = () => {
    const remote = new Server({ name: 'remote', version: '1' }, { capabilities: { tools: {} } })
    remote.setRequestHandler('tools/list', () => ({ tools: [{ name: 'find', inputSchema }] }))
    remote.setRequestHandler('tools/call', () => ({ content: [{ type: 'text', text: 'found' }] }))
    return remote
  }
  const server = mcp.http({ name: 'remote', url: (await serveMcp({ create })).url })
  onTestFinished(() => server.close())
  expect(await answer((agent) => agent.mcp(server), '555-1234', 'x')).toEqual([
    'found',
    expect.stringMatching(toBadCode),
  ])
  expect(server.tools.get('find').parameters).toEqual(inputSchema)
})
