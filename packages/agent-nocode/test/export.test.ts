import { execFile } from 'node:child_process'
import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { unzipSync } from 'fflate'
import { expect, onTestFinished, test } from 'vitest'
import { exportProject, starterDefinition } from '../src/index.ts'
import { bearer, define, openApi, SECRET, toolInput } from './helpers.ts'

const root = fileURLToPath(new URL('..', import.meta.url))
const tsc = fileURLToPath(new URL('bin/tsc', import.meta.resolve('typescript/package.json')))
const HOSTILE = `"); process.exit(7) /* \`\${process.exit(7)}\` */ \\ '\u2028\n</script>`

const SCRIPTED_MODEL = `import { scriptedModel } from '@greenroom/agent-core/testing'
export const model = scriptedModel(({ step, results, messages }) => step === 0
  ? { calls: [{ name: 'create', args: { id: 'a/b', count: 2 } }, { name: 'collect', args: { name: 'Ana' } }] }
  : JSON.stringify({ system: messages[0]?.text, results: results.map(({ text }) => text) }))`

const MAIN = `import { agent } from './agents.js'
console.log((await agent.prompt('Hi').withMetadata({ from: '+34' }).send()).output)`

/** Unpacks the project beside links to the packages that its manifest names. */
async function unpack(zip: Uint8Array): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'greenroom-export-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  for (const [path, bytes] of Object.entries(unzipSync(zip))) await writeFile(join(folder, path), bytes)
  const links = {
    '@greenroom/agent-nocode': '.',
    '@greenroom/agent-core': 'node_modules/@greenroom/agent-core',
    '@ai-sdk/openai': 'node_modules/@ai-sdk/openai',
    '@types/node': '../../node_modules/@types/node',
    zod: 'node_modules/zod',
  }
  for (const [name, target] of Object.entries(links)) {
    await mkdir(join(folder, 'node_modules', name, '..'), { recursive: true })
    await symlink(join(root, target), join(folder, 'node_modules', name))
  }
  return folder
}

test('the project type-checks and runs, with text as text and secrets from the environment', async () => {
  const { url, options, requests } = await openApi(({ headers }) => ({ got: headers.authorization }))
  const params = [
    { name: 'id', description: HOSTILE },
    { name: 'count', type: 'integer' },
    { name: 'kind', enum: [HOSTILE], required: false },
  ]
  const fixed = [{ name: HOSTILE, value: '{{call.from}}' }]
  const definition = define({
    instructions: `${HOSTILE} From {{call.from}}.`,
    greeting: { say: HOSTILE },
    tools: [
      toolInput({
        name: 'create',
        description: HOSTILE,
        method: 'POST',
        url: `${url}/{id}`,
        headers: bearer,
        params,
        fixed,
      }),
    ],
    collect: { fields: [{ name: 'name' }], closing: HOSTILE, send_to: `${url}/calls` },
  })
  const cwd = await unpack(await exportProject('clinic', definition, { version: '1.2.3' }))
  const node = (args: string[], env = {}) =>
    promisify(execFile)(process.execPath, args, { cwd, env }).catch((error) => {
      throw new Error(error.stdout + error.stderr)
    })
  await node([tsc, '--noEmit', 'false', '--rewriteRelativeImportExtensions'])
  await writeFile(join(cwd, 'model.js'), SCRIPTED_MODEL)
  await writeFile(join(cwd, 'main.js'), MAIN)
  await writeFile(join(cwd, 'ca.pem'), options.ca)

  const { stdout } = await node(['main.js'], {
    KEY: SECRET,
    ALLOW_HOSTS: 'localhost',
    NODE_EXTRA_CA_CERTS: 'ca.pem',
  })
  const { system, results } = JSON.parse(stdout)
  expect(system).toContain(`${HOSTILE} From +34.`)
  expect(results.map(JSON.parse)).toEqual([{ got: 'Bearer ***' }, { saved: { name: 'Ana' }, next: HOSTILE }])
  expect(requests.map(({ url, body }) => [url, JSON.parse(body)])).toMatchObject([
    ['/a%2Fb', { count: 2, [HOSTILE]: '+34' }],
    ['/calls', { agent: 'clinic', fields: { name: 'Ana' } }],
  ])
  expect(requests[0]?.headers).toMatchObject({
    authorization: `Bearer ${SECRET}`,
    'idempotency-key': expect.any(String),
  })

  const fenced = await node(['main.js'], { KEY: SECRET, NODE_EXTRA_CA_CERTS: 'ca.pem' })
  expect(fenced.stdout).toContain('localhost is a local name')
  expect(requests).toHaveLength(2)
}, 120_000)

test('the manifest never sends npm to a registry for a Greenroom package', async () => {
  const files = unzipSync(await exportProject('clinic', starterDefinition, { version: '1.2.3' }))
  const { dependencies } = JSON.parse(new TextDecoder().decode(files['package.json']))
  const own = Object.keys(dependencies).filter((name) => name.startsWith('@greenroom/'))
  expect(own.map((name) => dependencies[name])).toEqual(
    ['agent-core', 'agent-nocode', 'studio'].map((name) => `file:vendor/greenroom/${name}`),
  )
  expect(Object.keys(files)).toEqual(expect.arrayContaining(['README.md', 'AGENTS.md', 'tsconfig.json']))
})
