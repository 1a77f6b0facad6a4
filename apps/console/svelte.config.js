import adapter from '@sveltejs/adapter-static'

/** @type {import('@sveltejs/kit').Config} */
export default {
  // SvelteKit's generated code is not ours to mend.
  compilerOptions: { warningFilter: ({ filename }) => !/\.svelte-kit|node_modules/.test(filename ?? '') },
  kit: {
    adapter: adapter({ pages: 'dist', fallback: 'index.html' }),
  },
}
