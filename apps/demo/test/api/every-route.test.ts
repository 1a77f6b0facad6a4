import { setTimeout as sleep } from 'node:timers/promises'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { createStudioClient } from '@greenroom/studio-client'
import { testDatabases } from '@greenroom/studio-stores/testing'
import { Ajv2020 } from 'ajv/dist/2020.js'
import * as fc from 'fast-check'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { createDemo } from '../../src/demo.ts'
import { supportPrompts } from '../../src/support/agent.ts'
import { requestsOf } from './inputs.ts'

const seed = Number(process.env.FUZZ_SEED ?? 12)
const numRuns = Number(process.env.FUZZ_RUNS ?? 8)
/** A stream, or a run that waits for a person, is read for this long. */
const PATIENCE_MS = 150

/** Uses every feature of the demo once. Gives, by the name of a field, values that then exist. */
async function populate(client) {
  const agentId = 'support'
  const { id: sessionId } = await client.createSession({ agentId })
  const { runId, trace } = await client.runAgent({ agentId, sessionId, message: supportPrompts[0] })
  await client.runAgent(
    { agentId, message: supportPrompts[2], stream: true },
    { signal: AbortSignal.timeout(20_000) },
  )
  await client.runEval({ evalId: 'support' })
  const call = await client.simulateCall({ name: 'lost-luggage', persona: 'Tired traveller', wait: true })
  const { agents, pipelines } = await client.getConfig()
  const { runs } = await client.listRuns()
  const { definition } = await client.getHostedAgent({ name: 'lost-luggage' })
  const ids = (list) => list.map(({ id }) => id)
  return {
    agentId: [agentId, agentId, ...ids(agents)],
    sessionId: [sessionId, call.id],
    runId: [runId, ...ids(runs).slice(0, 6)],
    traceId: runs.slice(0, 6).map(({ traceId }) => traceId),
    observationId: ids((await client.getTrace({ traceId: trace.traceId })).observations),
    questionId: ids(
      (
        await vi.waitUntil(
          async () => (await client.listQuestions()).questions[0] && client.listQuestions(),
          20_000,
        )
      ).questions,
    ),
    evalId: ['support'],
    pipelineId: ids(pipelines),
    name: ['lost-luggage', 'SOME_KEY', ...(await client.listStepAgents()).stepAgents.map(({ name }) => name)],
    agent: ['lost-luggage'],
    toolName: ['get_flight'],
    tool: ['find_flight'],
    persona: ['Tired traveller'],
    callId: [call.id],
    number: ['+14155550100'],
    secret: ['AIRLINE_KEY'],
    sourceRef: (await client.listMemorySources()).sources.map(({ ref }) => ref),
    definition: [definition],
    release: [1],
    index: [0],
  }
}

/** The bodies of an answer: its JSON, or each whole event of its stream. */
async function read(response, type, stop) {
  if (type === 'application/json') return [await response.json()]
  let text = ''
  const reading = (async () => {
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) text += chunk
  })().catch(() => {})
  await Promise.race([reading, sleep(PATIENCE_MS)])
  stop()
  const lines = text.split('\n').slice(0, -1)
  const events =
    type === 'text/event-stream' ? lines.flatMap((line) => line.match(/^data: ({.*)/)?.[1] ?? []) : lines
  return events.map((line) => JSON.parse(line))
}

describe.each(testDatabases())('on %s', (_, createDatabase) => {
  it('no generated request gets a 500, and every answer fits the OpenAPI document', {
    timeout: 600_000,
  }, async () => {
    vi.stubEnv('SANDBOX_IMAGE', 'none')
    vi.stubEnv('GREENROOM_SECRET_KEY', 'a key for tests, which is long enough to be one')
    const database = await createDatabase()
    const { studio, close } = await createDemo({ notice: '', model: scriptedModel }, database.open())
    onTestFinished(() => studio.close().then(close).then(database.remove))
    const { url } = await studio.start({ port: 0, log: false, handleSignals: false })
    const client = createStudioClient({ baseUrl: url })
    const known = await populate(client)
    const document = await client.getOpenApi()
    const ajv = new Ajv2020({ strict: false }).addSchema({ $id: 'api', components: document.components })
    const validators = new Map()
    const problems = []
    const succeeded = new Set()

    async function check(template, method, operation, { path, query, body }) {
      const encode = (value) => encodeURIComponent(String(value).toWellFormed())
      const address = `${template.replace(/{(\w+)}/g, (_, name) => encode(path[name]))}?${new URLSearchParams(query)}`
      const complain = (problem) =>
        problems.push(`${method} ${address.slice(0, 200)} ${JSON.stringify(body)?.slice(0, 400)}: ${problem}`)
      const controller = new AbortController()
      const sending = fetch(url + address, {
        method: method.toUpperCase(),
        body: JSON.stringify(body),
        headers: body === undefined ? {} : { 'content-type': 'application/json' },
        signal: controller.signal,
      })
      const mayWait = 'application/x-ndjson' in (operation.responses[200]?.content ?? {}) || body?.waitMs
      const response = await (mayWait ? Promise.race([sending, sleep(10 * PATIENCE_MS)]) : sending)
      if (!response) return controller.abort()
      if (response.ok) succeeded.add(operation.operationId)

      const { content } =
        (response.ok ? operation.responses[response.status] : operation.responses.default) ?? {}
      const type = response.headers.get('content-type')?.split(';')[0]
      if (response.status === 204 || content?.['application/octet-stream']) return response.arrayBuffer()
      // An empty path parameter can make the address that of another route.
      if (Object.values(path).some((value) => !String(value).trim()) && response.status !== 500)
        return controller.abort()
      const schema = content?.[type]?.schema
      if (!schema) return complain(`${response.status} with ${type} is not described`)
      if (!validators.has(schema))
        validators.set(schema, ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"api#/'))))
      const validate = validators.get(schema)
      for (const value of await read(response, type, () => controller.abort())) {
        if (!validate(value))
          complain(`${JSON.stringify(value).slice(0, 300)} ${ajv.errorsText(validate.errors).slice(0, 300)}`)
        // A run that failed in the user's own code is answered with its error.
        if (response.status === 500 && !response.headers.has('x-run-id')) complain(value.error.message)
      }
    }

    const operations = Object.entries(document.paths)
      .flatMap(([template, methods]) => Object.entries(methods).map((entry) => [template, ...entry]))
      .sort(([, a], [, b]) => (a === 'delete') - (b === 'delete'))
    for (const [index, [template, method, operation]] of operations.entries()) {
      const requests = await fc.sample(requestsOf(operation, document, known), {
        seed: seed * 1000 + index,
        numRuns,
      })
      await Promise.all(requests.map((request) => check(template, method, operation, request)))
    }
    expect(problems).toEqual([])
    expect(succeeded.size / operations.length).toBeGreaterThan(0.6)
  })
})
