import { fileURLToPath } from 'node:url'

export const consoleRoot = fileURLToPath(new URL('./dist', import.meta.url))
