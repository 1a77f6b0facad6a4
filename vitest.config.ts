import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts'],
    testTimeout: 30_000,
    hookTimeout: 60_000,
    // The default second is too short on a busy machine.
    expect: { poll: { timeout: 20_000 } },
    // Many tests wait for a process, a lease or a disk, so one worker a core would leave the cores idle.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    // Built packages are loaded by Node itself, as a user's would be.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
})
