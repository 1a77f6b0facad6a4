import { defineConfig } from 'tsdown'

export default defineConfig({
  entry: 'src/index.ts',
  // Many small modules: bundled, they load sooner.
  deps: { onlyBundle: ['negotiator', 'content-type'] },
})
