#!/usr/bin/env node
// Not in dist, because a package manager links only the commands that exist when it installs.
import { enableCompileCache } from 'node:module'

enableCompileCache()
await import('../dist/cli.mjs')
