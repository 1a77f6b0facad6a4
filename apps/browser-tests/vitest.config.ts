import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['src/*.browser.ts'],
    // One worker and one set of modules, so that every file shares one Chromium.
    fileParallelism: false,
    isolate: false,
    // Chromium drops its requests whenever Docker adds or removes a network interface.
    retry: 2,
    testTimeout: 90_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
  },
})
