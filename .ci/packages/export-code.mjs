// Usage: export-code.mjs FOLDER, in a project that has Greenroom installed.
import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { Studio } from '@greenroom/studio'

const studio = await new Studio().start({ port: 0, log: false })
const greenroom = (...args) =>
  promisify(execFile)('node_modules/.bin/greenroom', ['studio', ...args, '--url', studio.url])
await greenroom('new', 'front-desk')
await greenroom('code', 'front-desk', '--out', process.argv[2])
await studio.close()
