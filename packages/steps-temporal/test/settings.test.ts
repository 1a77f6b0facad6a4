import { expect, test } from 'vitest'
import { onTemporal, open } from './fixtures/temporal.ts'

onTemporal(() => {
  test('a heartbeat timeout that no timer can count is refused', async () => {
    await expect(open([], { heartbeatTimeoutMs: 2 ** 40 })).rejects.toThrow(
      'heartbeatTimeoutMs: Must be from 1',
    )
  })
})
