import { defineConfig } from 'tsdown'

// Built, so that no start-up time includes compiling TypeScript. Each file keeps its path, for `fork` and the peers.
export default defineConfig({ entry: 'src/**/*.ts', unbundle: true, dts: false })
