import { describe, expect, test } from 'vitest'
import { z } from 'zod/v4'
import {
  agentManifestSchema,
  assertValidGraph,
  buildManifest,
  exampleFromJsonSchema,
  stepInputContract,
  validateGraph,
  zodToJsonSchema,
} from '../src/index.ts'
import { agentOf, end, step } from './fixtures/agents.ts'

describe('manifest', () => {
  const artifact = { sha256: 'abc', entryFile: 'agent.mjs' }
  const pause = { signal: 's', resumeStep: 'end', timeoutStep: 'a' }
  const a = step('a', { next: ['end'], canFail: true, pause, description: 'd', capabilities: ['c'] })
  const manifest = buildManifest(agentOf(a, end), { sdkVersion: '1.0.0', artifact })

  test('lists one edge for each declaration and survives JSON', () => {
    expect(manifest).toMatchObject({ protocol: 1, description: null, sdkVersion: '1.0.0', artifact })
    expect(manifest.steps.a).toEqual({
      description: 'd',
      capabilities: ['c'],
      timeoutMs: null,
      inputSchema: null,
      transitions: [
        { kind: 'continue', target: 'end' },
        { kind: 'pause', ...pause },
        { kind: 'terminate' },
        { kind: 'fail' },
      ],
    })
    expect(agentManifestSchema.parse({ ...JSON.parse(JSON.stringify(manifest)), extra: 1 })).toEqual(manifest)
  })

  test.each([
    { protocol: 2 },
    { name: '' },
    { artifact: undefined },
    { steps: { a: { ...manifest.steps.a, timeoutMs: 0 } } },
    { steps: { a: { ...manifest.steps.a, transitions: [{ kind: 'retry' }] } } },
  ])('refuses %j', (change) => {
    expect(agentManifestSchema.safeParse({ ...manifest, ...change }).success).toBe(false)
  })

  test('names a bad declaration', () => {
    expect(() => buildManifest(agentOf(step('a', { retry: { maxAttempts: 0 } })))).toThrow(
      'steps.a.retry.maxAttempts',
    )
  })
})

describe('input contract', () => {
  test('is no stricter than zod, at any depth', () => {
    const nested = z.strictObject({ depth: z.number().default(1), when: z.coerce.date() })
    const schema = zodToJsonSchema(
      z.strictObject({ a: z.string().transform(Number), b: z.string().default(''), nested }),
    )
    expect(schema).toMatchObject({
      required: ['a', 'nested'],
      properties: { nested: { required: ['when'] } },
    })
    expect(JSON.stringify(schema)).not.toContain('additionalProperties')
  })

  test('has an example', () => {
    const inputSchema = z.object({
      size: z.enum(['s', 'l']),
      either: z.union([z.number(), z.string()]),
      repo: z.string().default('acme/shop'),
      city: z.string().meta({ examples: ['Oslo'] }),
      nested: z.object({ on: z.boolean(), list: z.array(z.string()), anything: z.unknown() }),
    })
    expect(stepInputContract(buildManifest(agentOf(step('a', { inputSchema }))), 'a')?.example).toEqual({
      size: 's',
      either: 0,
      repo: 'acme/shop',
      city: 'Oslo',
      nested: { on: false, list: [], anything: null },
    })
    expect(exampleFromJsonSchema({ type: 'string', example: 'x' })).toBe('x')
    expect(stepInputContract(buildManifest(agentOf(end)), 'end')).toBeNull()
  })
})

describe('graph', () => {
  const check = (...steps) => validateGraph(buildManifest(agentOf(...steps)))
  const onward = (name, next) => step(name, { next, terminal: false })

  test('errors name what is missing', () => {
    const a = step('a', { next: ['x', 'b'], pause: { signal: 's', resumeStep: 'y', timeoutStep: 'z' } })
    const manifest = buildManifest(agentOf(a, onward('b', [])))
    expect(validateGraph(manifest).errors).toEqual([
      'Step "a" leads to "x", which does not exist',
      'Step "a" leads to "y", which does not exist',
      'Step "a" leads to "z", which does not exist',
      'Step "b" declares no transition',
    ])
    expect(() => assertValidGraph(manifest)).toThrow(/"x".*"y".*"z".*"b"/s)
    expect(validateGraph({ ...manifest, entry: 'gone' }).errors[0]).toContain('"gone"')
  })

  test('orphans and traps are warnings', () => {
    expect(assertValidGraph(buildManifest(agentOf(end, step('b'))))).toEqual([
      'Step "b" cannot be reached from the entry',
    ])
    expect(check(step('a', { next: ['b'] }), onward('b', ['b'])).warnings).toEqual([
      'Step "b" has no route to an ending',
    ])
    expect(check(onward('a', ['b']), onward('b', ['a'])).warnings).toEqual(['No step can end the run'])
  })

  test('a step may pause back to itself', () => {
    expect(check(step('a', { pause: { signal: 's', resumeStep: 'a' } }))).toEqual({
      errors: [],
      warnings: [],
    })
  })
})
