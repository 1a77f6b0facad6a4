import adapter from '@sveltejs/adapter-static'
import { sveltekit } from '@sveltejs/kit/vite'
import { defineConfig } from 'vite'

export default defineConfig({
  plugins: [
    sveltekit({
      adapter: adapter({ pages: 'dist', fallback: 'index.html' }),
      version: { pollInterval: 0 },
    }),
  ],
  build: {
    // The content security policy refuses fonts in data: URLs.
    assetsInlineLimit: 0,
    // The first versions with both iterator helpers and base64 on Uint8Array.
    target: ['chrome140', 'firefox133', 'safari18.4'],
    rolldownOptions: {
      checks: { pluginTimings: false },
      // Left alone, each shared icon is a file and a request, with more overhead than drawing.
      output: { codeSplitting: { groups: [{ name: 'icons', test: /@lucide/ }] } },
    },
    reportCompressedSize: false,
  },
  server: {
    // `pnpm dev` serves pages and sources itself, and passes fetches on to a running Studio.
    proxy: {
      '^/(?!@|src/|node_modules/|\\.svelte-kit/)': {
        target: process.env.GREENROOM_URL ?? 'http://localhost:4021',
        bypass: (request) => (request.headers.accept?.includes('text/html') ? request.url : undefined),
      },
    },
  },
})
