import { readdir } from 'node:fs/promises'

/** The console's pages, such as `/runs/[runId]`, without their optional segments. */
export async function routes(): Promise<string[]> {
  const files = await readdir(new URL('../../../console/src/routes', import.meta.url), { recursive: true })
  return files
    .filter((file) => file.endsWith('/+page.svelte'))
    .map((file) => `/${file}`.replaceAll(/\/(\(\w+\)|\[\[\w+\]\]|\+page\.svelte)/g, ''))
    .sort()
}
