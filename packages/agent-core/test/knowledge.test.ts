import * as fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { createKeywordIndex, createToolIndex, createVectorIndex, ToolSet } from '../src/index.ts'
import { builder, calling, never, spyTool } from './helpers.ts'

const documents = [
  { id: 'refunds', text: 'Refunds are paid within five days.', metadata: { team: 'billing' } },
  { id: 'bags', text: 'A lost bag is traced for five weeks.', metadata: { team: 'ground' } },
  { id: 'cafe', text: 'The café is near gate B12.' },
  { id: 'tokyo', text: '東京の空港で荷物を受け取ります' },
]
const ids = async (index, query, options = {}) =>
  (await index.search({ query, topK: 10, ...options })).map(({ id }) => id)

/** Embeds a text as how often it has each of a few letters. */
function letterModel(fields = {}) {
  const embed = (text) => [...'abc'].map((letter) => text.split(letter).length - 1)
  return {
    maxEmbeddingsPerCall: 2,
    doEmbed: vi.fn(async ({ values }) => ({ embeddings: values.map(embed) })),
    ...fields,
  }
}

describe('the keyword index', () => {
  test.each([
    ['How do I get a refund?', ['refunds']],
    ['CAFE', ['cafe']],
    ['b12', ['cafe']],
    ['荷物はどこ', ['tokyo']],
    ['what is the', []],
    ['"( * __proto__ constructor', []],
  ])('finds %s', async (query, expected) => {
    expect(await ids(createKeywordIndex(documents), query)).toEqual(expected)
  })

  test('ranks, cuts off and filters', async () => {
    const index = createKeywordIndex(documents)
    const [first, second] = await index.search({ query: 'five bags', topK: 5 })
    expect([first.id, second.id]).toEqual(['bags', 'refunds'])
    expect(await ids(index, 'five bags', { threshold: second.score + 0.001 })).toEqual(['bags'])
    expect(await ids(index, 'five bags', { topK: 1, filter: { team: 'billing' } })).toEqual(['refunds'])
    expect(await ids(index, 'five gate', { filter: { team: [undefined, 'other'] } })).toEqual(['cafe'])
  })

  test('agrees with a plain map after any changes', async () => {
    const word = fc.constantFrom('apple', 'pear', 'plum')
    const step = fc.tuple(
      fc.constantFrom('add', 'delete', 'search', 'start'),
      fc.constantFrom('1', '2', '3'),
      word,
    )
    await fc.assert(
      fc.property(fc.array(step, { maxLength: 25 }), async (steps) => {
        const index = createKeywordIndex()
        const texts = new Map()
        for (const [action, id, text] of steps) {
          if (action === 'add') texts.set(id, text) && index.add([{ id, text }])
          if (action === 'delete') texts.delete(id) && index.delete(id)
          if (action === 'start') index.ready()
          if (action === 'search')
            expect((await ids(index, text)).sort()).toEqual(
              [...texts.keys()].filter((key) => texts.get(key) === text).sort(),
            )
        }
        expect((await index.inspect({ limit: 10 })).items).toEqual(
          [...texts].map(([id, text]) => ({ id, text })),
        )
      }),
      { seed: 4, numRuns: 200 },
    )
  })

  const notes = ['1', '2', '3', '4'].map((id) => ({ id, text: `refund note ${id}` }))
  const scores = async (index) =>
    Object.fromEntries(
      (await index.search({ query: 'refund', topK: 10, threshold: 0 })).map(({ id, score }) => [
        id,
        score.toFixed(6),
      ]),
    )

  test('scores like a new index in its first search after a replace and a delete', async () => {
    const index = createKeywordIndex(notes)
    await index.ready()
    const changed = notes.slice(1, 3).map(({ id }) => ({ id, text: `a changed refund ${id}` }))
    index.add(changed).delete('4')
    expect(await scores(index)).toEqual(await scores(createKeywordIndex([notes[0], ...changed])))
  })

  test('does not count a document that was deleted while it was being indexed', async () => {
    const index = createKeywordIndex(notes)
    const ready = index.ready()
    index.delete('1')
    await ready
    expect(await scores(index)).toEqual(await scores(createKeywordIndex(notes.slice(1))))
  })

  test('refuses bad documents and adds none of their batch', () => {
    const index = createKeywordIndex()
    expect(() => index.add([documents[0], documents[0]])).toThrow('Two documents have the id "refunds"')
    expect(() => index.add([documents[0], { id: 'x' }])).toThrow('Document 1 needs an id and a text')
    expect(index.size).toBe(0)
  })
})

describe('the vector index', () => {
  const lettered = ['aaa', 'ab', 'bbb', 'ccc', ''].map((text, index) => ({ id: `${index}`, text }))

  test('ranks by cosine, and embeds each text once, in batches', async () => {
    const model = letterModel()
    const index = createVectorIndex(model, lettered)
    const [hits] = await Promise.all([index.search({ query: 'a', topK: 2 }), ids(index, 'b')])
    expect(hits.map(({ id, score }) => [id, score])).toEqual([
      ['0', 1],
      ['1', expect.closeTo(Math.SQRT1_2)],
    ])
    await index.add(lettered).ready()
    expect(model.doEmbed.mock.calls.map(([{ values }]) => values.join())).toEqual([
      'aaa,ab',
      'bbb,ccc',
      'a',
      'b',
    ])
  })

  test('goes on where it was after a failure', async () => {
    const model = letterModel()
    const embed = model.doEmbed.getMockImplementation()
    const failure = Object.assign(new Error('Out of credit'), { statusCode: 402 })
    model.doEmbed.mockImplementationOnce(embed).mockRejectedValueOnce(failure)
    const index = createVectorIndex(model, lettered)
    await expect(ids(index, 'c')).rejects.toThrow('Out of credit')
    expect(await ids(index, 'c', { topK: 1 })).toEqual(['3'])
    expect(model.doEmbed).toHaveBeenCalledTimes(4)
  })

  test.each([
    ['deleted', 400, (index) => index.delete('77')],
    ['replaced', undefined, (index) => index.add([{ id: '77', text: 'b' }])],
  ])('names a document that the model refuses, and works once that is %s', async (_, statusCode, mend) => {
    const { doEmbed } = letterModel()
    const model = {
      doEmbed: vi.fn(async ({ values }) => {
        if (values.includes('long')) throw Object.assign(new Error('Too long'), { statusCode })
        return doEmbed({ values })
      }),
    }
    const many = Array.from({ length: 200 }, (_, n) => ({
      id: `${n}`,
      text: { 77: 'long', 199: 'c' }[n] ?? 'a',
    }))
    const index = createVectorIndex(model, many)
    await expect(index.ready()).rejects.toThrow('The document "77" could not be embedded: Too long')

    model.doEmbed.mockClear()
    const agent = builder('hello').dynamicContext(index, { label: 'Policies' }).build()
    await expect(agent.prompt('c').send()).rejects.toThrow('The index "Policies" failed. The document "77"')
    expect(model.doEmbed).toHaveBeenCalledOnce()

    mend(index)
    expect(await ids(index, 'c', { topK: 1 })).toEqual(['199'])
  })

  test('blames no document when the model takes no text at all', async () => {
    const doEmbed = () => Promise.reject(new Error('The API key is missing.'))
    await expect(createVectorIndex({ doEmbed }, lettered).ready()).rejects.toThrow(/^The API key is missing/)
  })

  test('says so when the model gives the wrong number of vectors', async () => {
    const index = createVectorIndex(letterModel({ doEmbed: async () => ({ embeddings: [[1]] }) }), lettered)
    await expect(index.ready()).rejects.toThrow('did not give 2 vectors')
  })
})

describe('an agent', () => {
  const system = ({ messages }) => (messages[0].role === 'system' ? messages[0].text : 'nothing')

  test('searches once a run, and sends the hits with every call', async () => {
    const index = createKeywordIndex(documents)
    const search = vi.spyOn(index, 'search')
    const agent = builder((request) => (request.step ? system(request) : { calls: [{ name: 'wait' }] }))
      .context('Be kind.')
      .dynamicContext(index, { format: ({ text, metadata }) => `${metadata.team}: ${text}` })
      .tool(spyTool('wait'))
      .build()
    const { output } = await agent.prompt('Where is my refund?').send()
    expect(output).toMatch(/Be kind.*billing: Refunds are paid/s)
    expect(output).not.toContain('lost bag')
    expect(search).toHaveBeenCalledOnce()
  })

  test('keeps each user to their own documents', async () => {
    const agent = builder(system)
      .dynamicContext(createKeywordIndex(documents), { filter: ({ userId }) => ({ team: userId }) })
      .build()
    expect((await agent.prompt('five').withTrace({ userId: 'ground' }).send()).output).toMatch(
      /^<document name="bags">[^<]*<\/document>$/,
    )
    expect((await agent.prompt('five').send()).output).toBe('nothing')
  })

  test('finds a question at the end of a long prompt', async () => {
    const agent = builder(system).dynamicContext(createKeywordIndex(documents)).build()
    expect((await agent.prompt(`${'lorem '.repeat(50_000)} refund?`).send()).output).toContain('Refunds')
  })

  test('fails when its index does, and can be cancelled while it hangs', async () => {
    const on = (search) => builder('hello').dynamicContext({ search }).build().prompt('hi')
    await expect(on(() => Promise.reject(new Error('Index down'))).send()).rejects.toThrow('Index down')
    await expect(on(never).withSignal(AbortSignal.timeout(10)).send()).rejects.toThrow(/timeout/)
  })

  test('may call only the dynamic tools that its prompt found', async () => {
    const tools = new ToolSet([spyTool('getWeather', { description: 'Rain or sun' }), spyTool('refund')])
    const agent = builder(calling({ name: 'getWeather' }, { name: 'refund' }))
      .dynamicTools(createToolIndex(tools))
      .build()
    expect((await agent.prompt('How is the weather?').send()).output).toBe(
      'getWeather ran|ToolCallError: There is no tool named "refund".',
    )
    tools.delete('getWeather')
    expect((await agent.prompt('weather refund').send()).output).toMatch(/^ToolCallError.*\|refund ran$/)
  })

  test('prefers its static tool to a dynamic one of the same name', async () => {
    const [own, dynamic] = [spyTool('refund'), spyTool('refund')]
    const agent = builder(({ toolNames }) => toolNames.join())
      .tool(own)
      .dynamicTools(createToolIndex([dynamic]))
      .build()
    expect((await agent.prompt('refund').send()).output).toBe('refund')
    expect(agent.allTools()).toEqual([own])
  })
})
