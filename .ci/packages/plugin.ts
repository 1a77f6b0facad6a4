// Someone who has a Fastify server, and adds the plugin and the console to it.
import assert from 'node:assert/strict'
import { AgentBuilder } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { consoleRoot } from '@greenroom/console'
import studioHttp from '@greenroom/studio-http'
import { createStudioRuntime } from '@greenroom/studio-runtime'
import { createSqliteStores } from '@greenroom/studio-stores'
import Fastify from 'fastify'

const stores = createSqliteStores()
const runtime = createStudioRuntime([new AgentBuilder('support', scriptedModel('Hello')).build()], { stores })
const app = Fastify().get('/', () => 'the shop')
await app.register(studioHttp, { prefix: '/studio', runtime, consoleRoot })
app.addHook('onClose', () => stores.close())

assert.equal((await app.inject('/')).body, 'the shop')
const run = await app.inject({ method: 'POST', url: '/studio/agents/support/runs', body: { message: 'Hi' } })
assert.equal(run.json().output, 'Hello')
const [script = ''] = (await app.inject('/studio/playground')).body.match(/\/studio\/_app\/[^"]+\.js/) ?? []
assert.match(String((await app.inject(script)).headers['content-type']), /javascript/)
await app.close()
