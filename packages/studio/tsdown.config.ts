import { defineConfig } from 'tsdown'

export default defineConfig({
  entry: { index: 'src/index.ts', cli: 'src/cli/main.ts', 'dev-worker': 'src/cli/dev/worker.ts' },
})
