import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['src/*.browser.ts'],
    // The files of a worker have one set of modules, and so share one Chromium.
    maxWorkers: 2,
    isolate: false,
    // Chromium drops its requests whenever Docker adds or removes a network interface.
    retry: 2,
    testTimeout: 90_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
  },
})
