import { defineConfig } from 'tsdown'

export default defineConfig({ entry: { index: 'src/index.ts', workflow: 'src/workflow/step-run.ts' } })
