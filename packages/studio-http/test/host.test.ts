import { routes } from '@greenroom/studio-types'
import { Validator } from '@seriousme/openapi-schema-validator'
import { describe, expect, it } from 'vitest'
import { hostApp, mount } from './harness.ts'

describe('in a host', () => {
  it.each(['/a/b/studio', ''])('changes nothing of it, with the prefix %j', async (prefix) => {
    const host = hostApp()
    host.setErrorHandler((_error, _request, reply) => reply.code(418).send('host error'))
    host.setNotFoundHandler((_request, reply) => reply.code(404).send('host 404'))
    mount({ prefix, bodyLimit: 5 }, {}, host)
    const schema = { querystring: { type: 'object', properties: { n: { type: 'integer' } } } }
    host.post('/echo', { schema }, async ({ body, query }) => ({ body, query }))
    const echo = {
      method: 'POST',
      headers: { 'content-type': 'text/plain' },
      payload: 'some text',
      remoteAddress: '203.0.113.7',
    } as const

    expect((await host.inject({ ...echo, url: '/echo?n=1' })).json()).toEqual({
      body: 'some text',
      query: { n: 1 },
    })
    expect((await host.inject({ ...echo, url: '/echo?n=x' })).body).toBe('host error')
    expect((await host.inject('/unknown')).body).toBe('host 404')
    expect((await host.inject(`${prefix}/sessions?limit=x`)).json().error.code).toBe('bad_request')
  })

  it('leaves the 404 of a scope whose prefix it shares', async () => {
    const host = hostApp()
    host.register(
      async (admin) => {
        mount({}, {}, admin)
        admin.setNotFoundHandler((_request, reply) => reply.code(404).send('admin 404'))
      },
      { prefix: '/admin' },
    )
    expect((await host.inject('/admin/health')).statusCode).toBe(200)
    expect((await host.inject('/admin/unknown')).body).toBe('admin 404')
  })

  it('can be registered twice, each with its own runtime, access and 404', async () => {
    const host = hostApp()
    const first = mount({ prefix: '/one' }, {}, host)
    const second = mount({ prefix: '/two/', auth: { token: 'secret' } }, {}, host)
    expect((await host.inject('/one/health')).statusCode).toBe(200)
    expect((await host.inject('/two/health')).statusCode).toBe(401)
    expect([first.calls, second.calls]).toEqual([['getHealth'], []])
    const missing = await host.inject({ method: 'PUT', url: '/one/health?a=1' })
    expect(missing.statusCode).toBe(404)
    expect(missing.json().error).toEqual({ code: 'not_found', message: 'There is no route PUT /one/health.' })
  })

  it("keeps the status of a refusal by one of the host's hooks", async () => {
    const host = hostApp().addHook('onRequest', async () => {
      throw Object.assign(new Error('Slow down'), { statusCode: 429 })
    })
    const response = await mount({}, {}, host).app.inject('/health')
    expect([response.statusCode, response.json().error.code]).toEqual([429, 'quota_exceeded'])
  })

  it('starts and closes the runtime with the host', async () => {
    const { app, runtime } = mount()
    await app.ready()
    expect(runtime.start).toHaveBeenCalledExactlyOnceWith(app.log)
    expect(runtime.close).not.toHaveBeenCalled()
    await app.close()
    expect(runtime.close).toHaveBeenCalledOnce()
  })

  it('asks for a runtime', async () => {
    await expect(mount({ runtime: undefined }).app.ready()).rejects.toThrow('Set `runtime`')
  })
})

it('describes every route in valid OpenAPI, with named schemas', async () => {
  const document = (await mount({ prefix: '/studio' }).app.inject('/studio/openapi.json')).json()
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true })
  expect(document.servers).toEqual([{ url: '/studio' }])
  const operations = Object.values<Record<string, { operationId: string }>>(document.paths).flatMap((path) =>
    Object.values(path),
  )
  expect(operations.map(({ operationId }) => operationId).sort()).toEqual(Object.keys(routes).sort())
  const { parameters, responses } = document.paths['/sessions/{sessionId}'].get
  expect(parameters).toMatchObject([{ name: 'sessionId', in: 'path', required: true }])
  expect(responses[200].content['application/json'].schema).toEqual({
    $ref: '#/components/schemas/StudioSession',
  })
  expect(document.components.schemas.StudioSession.properties.messages.items).toEqual({
    $ref: '#/components/schemas/Message',
  })
})
