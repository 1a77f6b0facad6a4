import { createRequire } from 'node:module'
import { dirname } from 'node:path'

const require = createRequire(import.meta.url)

/** Where this package is installed. The build puts every module directly in `dist`. */
export const packageRoot: string = dirname(require.resolve('../package.json'))
export const version: string = require('../package.json').version
