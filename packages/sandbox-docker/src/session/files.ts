import { constants } from 'node:fs'
import { posix } from 'node:path'
import {
  normalizeSandboxPath,
  SandboxError,
  type SandboxFileEntry,
  SandboxFileSizeError,
  type SandboxTextPage,
  type SandboxTextPageOptions,
  SandboxTimeoutError,
} from '@greenroom/studio-types'
import type { Channel } from '../channel/channel.ts'
import { printBytes, quote } from '../channel/quote.ts'
import { MAX_INLINE_INPUT, type ShellRequest } from '../channel/shell.ts'
import type { SandboxLimits } from '../options.ts'
import { OutputHead } from './output.ts'
import { refusalError } from './refusal.ts'
import { cutPage, resolvePage } from './text-page.ts'

const BLOCK_BYTES = 64 * 1024
const MAX_LISTING_BYTES = 64 * 1024 * 1024
/** `limits.timeoutMs` is for commands. A short one must not cut a file's transfer short. */
const MIN_TIMEOUT_MS = 60_000
const FILE_TYPES: Record<number, SandboxFileEntry['type']> = {
  [constants.S_IFREG]: 'file',
  [constants.S_IFDIR]: 'directory',
  [constants.S_IFLNK]: 'symlink',
}

/** The workspace's files, reached as the sandbox's user. Symlinks are followed while they stay inside it. */
export class WorkspaceFiles {
  readonly #channel: Channel
  readonly #limits: SandboxLimits

  constructor(channel: Channel, limits: SandboxLimits) {
    this.#channel = channel
    this.#limits = limits
  }

  async read(path: string): Promise<Buffer> {
    const { maxFileBytes } = this.#limits
    const blocks = Math.floor(maxFileBytes / BLOCK_BYTES) + 1
    const script = `dd if="$gr_file" bs=${BLOCK_BYTES} count=${blocks}`
    const output = await this.#run('read', path, { prepare: openForReading(path), script }, maxFileBytes)
    if (output.truncated) throw this.#tooLarge(path)
    return output.bytes()
  }

  async readPage(path: string, options: SandboxTextPageOptions): Promise<SandboxTextPage> {
    const page = resolvePage(options)
    page.maxBytes = Math.min(page.maxBytes, this.#limits.maxFileBytes)
    const head = `head -c ${page.maxBytes + 1}`
    const script =
      page.startLine === 1 ? `${head} "$gr_file"` : `{ tail -n +${page.startLine} "$gr_file" | ${head}; }`
    const output = await this.#run('read', path, { prepare: openForReading(path), script }, page.maxBytes + 1)
    return cutPage(output.bytes(), page)
  }

  /** With `keep`, a file that already exists is left as it is. */
  async write(path: string, content: Uint8Array, existing: 'replace' | 'keep' = 'replace'): Promise<void> {
    if (content.length > this.#limits.maxFileBytes) throw this.#tooLarge(path)
    const { dir, base } = posix.parse(normalizeSandboxPath(path))
    const prepare = `${makeDirectory(dir)} && gr_writable ${quote(base)} ${existing}`
    const target = '2>&3 >"$gr_file"'
    // The shell writes a small file by itself, which saves starting two processes.
    const request =
      content.length <= MAX_INLINE_INPUT
        ? { prepare, script: `${printBytes(content)} ${target}` }
        : { prepare, script: `cat ${target}`, input: content }
    await this.#run('write', path, request)
  }

  async makeDirectory(path: string): Promise<void> {
    await this.#run('create', path, { script: makeDirectory(normalizeSandboxPath(path)) })
  }

  async list(path: string): Promise<SandboxFileEntry[]> {
    const directory = normalizeSandboxPath(path)
    const request = { prepare: `gr_enter ${quote(directory)}`, script: 'gr_list' }
    const output = await this.#run('list', path, request, MAX_LISTING_BYTES)
    if (output.truncated)
      throw new SandboxFileSizeError(`${JSON.stringify(path)} has too many entries to list.`)

    const entries: SandboxFileEntry[] = []
    for (const [, mode = '', size, name = ''] of output
      .text()
      .matchAll(/([\da-f]+) (\d+) \.\/([^/]+)\/\n/g)) {
      if (name === '.' || name === '..') continue
      const type = FILE_TYPES[Number.parseInt(mode, 16) & constants.S_IFMT] ?? 'other'
      const entry = { path: directory === '.' ? name : `${directory}/${name}`, type }
      entries.push(type === 'file' ? { ...entry, size: Number(size) } : entry)
    }
    return entries.sort((a, b) => (a.path < b.path ? -1 : 1))
  }

  async #run(verb: string, path: string, request: ShellRequest, maxBytes = 0): Promise<OutputHead> {
    const stdout = new OutputHead(maxBytes)
    const stderr = new OutputHead(1024)
    const timeoutMs = Math.max(this.#limits.timeoutMs, MIN_TIMEOUT_MS)
    const job = this.#channel.start({ ...request, timeoutMs, onStdout: stdout.write, onStderr: stderr.write })
    const { refusal, timedOut, exitCode } = await job.done

    if (exitCode === 0 || refusal === 'exists') return stdout
    if (refusal) throw refusalError(refusal, path)
    const failure = `Could not ${verb} ${JSON.stringify(path)}`
    if (timedOut) throw new SandboxTimeoutError(`${failure} within ${timeoutMs} ms.`)
    throw new SandboxError(`${failure}: ${stderr.text().trim() || `exit code ${exitCode}`}.`)
  }

  #tooLarge(path: string): SandboxFileSizeError {
    return new SandboxFileSizeError(
      `${JSON.stringify(path)} is larger than limits.maxFileBytes, which is ${this.#limits.maxFileBytes} bytes.`,
    )
  }
}

function openForReading(path: string): string {
  const { dir, base } = posix.parse(normalizeSandboxPath(path))
  return `gr_enter ${quote(dir)} && gr_readable ${quote(base)}`
}

function makeDirectory(path: string): string {
  return `gr_make ${path.split('/').map(quote).join(' ')}`
}
