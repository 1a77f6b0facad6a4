import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeFiles } from '../../src/cli/project/files.ts'
import { greenroom, project } from './harness.ts'

const read = (...path: string[]) => readFileSync(join(...path), 'utf8')

test('writes a project that asks no registry for Greenroom, and never writes over it', async () => {
  const cwd = project()
  const { out, code } = await greenroom(cwd, 'init', 'shop', '--json')
  expect(code).toBe(0)
  expect(JSON.parse(out).written).toContain('agents.ts')

  const shop = join(cwd, 'shop')
  const vendored = readdirSync(join(shop, 'vendor/greenroom')).map((name) =>
    join(shop, 'vendor/greenroom', name),
  )
  expect(vendored.length).toBeGreaterThan(5)
  for (const folder of [shop, ...vendored]) {
    const { dependencies = {} } = JSON.parse(read(folder, 'package.json'))
    for (const [name, range] of Object.entries<string>(dependencies)) {
      if (name.startsWith('@greenroom/'))
        expect(existsSync(join(folder, range.replace('file:', ''), 'dist'))).toBe(true)
    }
  }
  expect(await greenroom(cwd, 'init', 'shop')).toMatchObject({
    code: 2,
    err: expect.stringContaining('exists'),
  })
})

test('adds to a project that is there', async () => {
  const dependencies = Object.fromEntries(
    ['studio', 'agent-core', 'agent-evals'].map((name) => [`@greenroom/${name}`, `file:../${name}.tgz`]),
  )
  const cwd = project({
    'package.json': JSON.stringify({ name: 'mine', scripts: { dev: 'vite' }, dependencies }),
    'README.md': 'Mine',
    '.gitignore': 'build\r\n.env\r\n',
  })
  expect((await greenroom(cwd, 'init')).code).toBe(0)
  expect(JSON.parse(read(cwd, 'package.json'))).toMatchObject({
    name: 'mine',
    scripts: { dev: 'vite' },
    dependencies,
  })
  expect(read(cwd, 'README.md')).toBe('Mine')
  expect(read(cwd, '.gitignore').split(/\s+/)).toEqual(['build', '.env', 'node_modules', '.greenroom', ''])
  expect(existsSync(join(cwd, 'vendor'))).toBe(false)
})

test('writes nothing of an archive that reaches outside its folder', async () => {
  const cwd = project()
  await expect(writeFiles(cwd, { a: Buffer.from(''), '../b': Buffer.from('') })).rejects.toThrow('outside')
  expect(readdirSync(cwd)).toEqual([])
})
