import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { onTestFinished, vi } from 'vitest'

// A test starts several processes, which takes long on a busy machine.
vi.setConfig({ testTimeout: 120_000 })

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url))
export const bin = here('../../bin/greenroom.js')

export function save(folder: string, files: Record<string, string | Uint8Array>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), content)
  }
}

/** A folder that lasts for the test, in which Greenroom's packages and zod can be imported. */
export function project(files: Record<string, string | Uint8Array> = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'greenroom-cli-')))
  onTestFinished(() => rmSync(root, { recursive: true, maxRetries: 3 }))
  mkdirSync(join(root, 'node_modules'))
  symlinkSync(here('../../..'), join(root, 'node_modules/@greenroom'))
  symlinkSync(realpathSync(here('../../node_modules/zod')), join(root, 'node_modules/zod'))
  const folder = join(root, 'project')
  mkdirSync(folder)
  save(folder, files)
  return folder
}

export async function greenroom(cwd: string, ...args: string[]) {
  const child = spawn(process.execPath, [bin, ...args], { cwd })
  const [out, err, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  return { out, err, code }
}

/** Starts a command that keeps running, with `--json`. `next` gives its next line. */
export function start(cwd: string, ...args: string[]) {
  const child = spawn(process.execPath, [bin, ...args, '--json'], { cwd })
  const err = text(child.stderr)
  const closed = once(child, 'close')
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]()
  async function stop() {
    child.kill('SIGTERM')
    return { code: (await closed)[0], err: await err }
  }
  onTestFinished(async () => void (await stop()))
  async function next() {
    const line = await lines.next()
    if (line.done) throw new Error(`The command has ended: ${await err}`)
    return JSON.parse(line.value)
  }
  return { next, stop }
}

/** The official client, on `greenroom mcp`. Its `text` throws a tool's error. */
export async function assistant(cwd: string, ...args: string[]) {
  const client = new Client({ name: 'test', version: '1' })
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [bin, 'mcp', ...args], cwd }),
  )
  onTestFinished(() => client.close())
  async function text(name: string, input: Record<string, unknown>) {
    const { content, isError } = await client.callTool({ name, arguments: input })
    const answer = content.map((part) => (part.type === 'text' ? part.text : '')).join('')
    if (isError) throw new Error(answer)
    return answer
  }
  return { client, text }
}
