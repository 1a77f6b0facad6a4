import { defineConfig } from 'tsdown'

const entry = ['src/index.ts', 'src/views.ts']

export default defineConfig([
  // TypeBox is hundreds of small modules: bundled, it loads in a fraction of the time.
  {
    entry,
    dts: false,
    deps: { alwaysBundle: [/^typebox/], onlyBundle: false },
    outputOptions: { comments: { jsdoc: false } },
  },
  { entry, dts: { emitDtsOnly: true } },
])
