import { defineConfig } from 'tsdown'

export default defineConfig({
  entry: ['src/index.ts', 'src/engine.ts', 'src/testing.ts'],
  // Many small modules: bundled, they load sooner.
  deps: { onlyBundle: ['devalue'] },
})
