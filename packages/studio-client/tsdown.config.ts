import { defineConfig } from 'tsdown'
import { endpoints } from './src/endpoints.ts'

export default defineConfig({
  dts: true,
  plugins: [
    {
      // Browsers get the table's methods and paths without its schemas.
      name: 'inline-endpoints',
      transform: {
        filter: { id: /src[\\/]endpoints\.ts$/ },
        handler: () => `export const endpoints = ${JSON.stringify(endpoints)}`,
      },
    },
  ],
})
