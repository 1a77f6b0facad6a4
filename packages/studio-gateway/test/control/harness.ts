import { Fence } from '@greenroom/agent-nocode'
import { createStudioRuntime, type RuntimeContext, type RuntimeOptions } from '@greenroom/studio-runtime'
import { createSqliteStores } from '@greenroom/studio-stores'
import type { AgentRef } from '@greenroom/studio-types'
import { expect, onTestFinished, vi } from 'vitest'
import { createControl } from '../../src/control/index.ts'
import type { GatewayOptions } from '../../src/options.ts'

export const SECRET_KEY = 'a key that is only for these tests'

type Setup = GatewayOptions & Partial<Pick<RuntimeOptions, 'stores' | 'models'>>

/** The control of one gateway, with the operator in each env. The name `coded` is taken. */
export async function startControl({
  stores = createSqliteStores({ path: ':memory:' }),
  models,
  ...options
}: Setup = {}) {
  const gateway = vi.fn()
  createStudioRuntime([], { stores, models, gateway })
  const runtime: RuntimeContext = gateway.mock.calls[0]?.[0]
  const fence = new Fence(options)
  const onChange = vi.fn(async (_agent: AgentRef) => {})
  const control = createControl({
    runtime,
    options,
    fence,
    onChange,
    isCoded: ({ name }) => name === 'coded',
    isTaken: ({ name }) => name === 'coded',
  })
  async function close() {
    await control.close()
    await Promise.all([fence.close(), stores.close()])
  }
  onTestFinished(close)
  await control.start()
  const [sandbox, production] = await Promise.all([
    control.identify({}),
    control.identify({ env: 'production' }),
  ])
  return { control, api: control.api, sandbox, production, stores, onChange, close }
}

export const saying = (instructions: string) => ({ instructions })

/** A definition with one tool, which sends the secret TOKEN. */
export const withToken = (url = 'https://example.com') => ({
  instructions: 'Help.',
  tools: [
    {
      name: 'look',
      description: 'Looks.',
      method: 'GET',
      url: `${url}/look`,
      headers: [{ name: 'Authorization', value: 'Bearer {{secrets.TOKEN}}' }],
    },
  ],
})

/** The error of a call that must fail, whether it throws or rejects. */
export async function refusal(call: () => unknown): Promise<unknown> {
  try {
    await call()
  } catch (error) {
    return error
  }
  throw new Error('It was not refused.')
}

export const refused = (code: string, words: string) => ({ code, message: expect.stringContaining(words) })
