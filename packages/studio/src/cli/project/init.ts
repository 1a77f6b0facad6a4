import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { PROJECT_LIBRARIES } from '@greenroom/agent-nocode'
import type { Report } from '../output.ts'
import { packageRoot } from '../own-package.ts'
import { readJson, readText } from '../read-text.ts'
import { type Files, readFiles, writeFiles } from './files.ts'
import { type Manifest, manifestFile, vendored, vendorGreenroom } from './vendor.ts'

const STARTER = {
  scripts: { dev: 'greenroom dev', eval: 'greenroom eval agents.ts' },
  dependencies: {
    '@greenroom/agent-core': vendored('@greenroom/agent-core'),
    '@greenroom/agent-evals': vendored('@greenroom/agent-evals'),
    '@greenroom/studio': vendored('@greenroom/studio'),
    ...PROJECT_LIBRARIES.dependencies,
  },
  devDependencies: PROJECT_LIBRARIES.devDependencies,
}

const IGNORED = ['node_modules', '.env', '.greenroom']

/** In a folder that has a project, adds to its `package.json` and `.gitignore`, and keeps its other files. */
export async function initProject(folder: string): Promise<Report> {
  const has = (path: string): boolean => existsSync(join(folder, path))
  const template = Object.entries(await readFiles(join(packageRoot, 'template')))
  const files: Files = {
    ...Object.fromEntries(template.filter(([path]) => path === 'agents.ts' || !has(path))),
    '.gitignore': Buffer.from(ignoring(has('.gitignore') ? await readText(join(folder, '.gitignore')) : '')),
  }
  const given = has('package.json')
    ? await readJson(join(folder, 'package.json'))
    : { private: true, type: 'module' }
  const manifest = withStarter(given)
  Object.assign(files, { 'package.json': manifestFile(manifest) }, await vendorGreenroom(manifest))
  await writeFiles(folder, files, ['package.json', '.gitignore'])

  const written = [...new Set(Object.keys(files).map((path) => path.replace(/\/.*/, '/')))].sort()
  const next = [...(folder === '.' ? [] : [`cd ${folder}`]), 'npm install', 'npx greenroom dev']
  return {
    data: { folder, written },
    text: `Wrote ${written.join(', ')}. Next:\n\n  ${next.join('\n  ')}`,
  }
}

function withStarter(given: Manifest): Manifest {
  const declared = { ...given.dependencies, ...given.devDependencies }
  const add = (wanted: Record<string, string>) =>
    Object.entries(wanted).filter(([name]) => !(name in declared))
  return {
    ...given,
    scripts: { ...STARTER.scripts, ...given.scripts },
    dependencies: { ...given.dependencies, ...Object.fromEntries(add(STARTER.dependencies)) },
    devDependencies: { ...given.devDependencies, ...Object.fromEntries(add(STARTER.devDependencies)) },
  }
}

function ignoring(text: string): string {
  const missing = IGNORED.filter((path) => !text.split(/\r?\n/).includes(path))
  return `${[text.trimEnd(), ...missing].filter(Boolean).join('\n')}\n`
}
