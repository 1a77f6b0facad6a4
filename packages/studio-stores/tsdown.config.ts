import { defineConfig } from 'tsdown'

export default defineConfig({
  entry: { index: 'src/index.ts', maintenance: 'src/maintenance/index.ts', testing: 'src/testing/index.ts' },
  // Kysely is hundreds of small modules: bundled, it loads in a fraction of the time.
  deps: { alwaysBundle: [/^kysely/], onlyBundle: false },
  // A third of it is documentation, which only the declarations need.
  outputOptions: { comments: { jsdoc: false } },
})
