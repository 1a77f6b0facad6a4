import { posix } from 'node:path'
import {
  createValidator,
  isStudioError,
  normalizeSandboxPath,
  notFound,
  type SandboxSession,
  StudioError,
  type StudioSandboxFileEntry,
  StudioSandboxFilesResponse,
} from '@greenroom/studio-types'
import { expectValid, toStudioError } from './provider-errors.ts'

const MAX_FILE_BYTES = 10 * 1024 * 1024
const checkEntries = createValidator(StudioSandboxFilesResponse.properties.entries, 'the listing')

export interface SandboxFile {
  name: string
  bytes: Uint8Array
}

/** Directories first, then by path. */
export async function listDirectory(
  session: SandboxSession,
  path: string,
): Promise<StudioSandboxFileEntry[]> {
  const entries = expectValid(checkEntries, await session.listFiles(path))
  const rank = ({ type }: StudioSandboxFileEntry) => (type === 'directory' ? 0 : 1)
  return entries
    .map(({ path, type, size }) => ({ path, type, size }))
    .sort((a, b) => rank(a) - rank(b) || (a.path < b.path ? -1 : 1))
}

/** The listing comes first, so that a symlink, a pipe or a huge file is refused without being opened. */
export async function readRegularFile(session: SandboxSession, path: string): Promise<SandboxFile> {
  const notRegular = () => new StudioError('bad_request', `${JSON.stringify(path)} is not a regular file.`)
  if (path === '.') throw notRegular()
  const siblings = expectValid(checkEntries, await session.listFiles(posix.dirname(path)))
  const entry = siblings.find((sibling) => sibling.path === path)
  if (!entry) throw notFound('file', path)
  if (entry.type !== 'file') throw notRegular()
  checkSize(path, entry.size ?? 0)

  const bytes = await session.readFile(path)
  if (!(bytes instanceof Uint8Array)) throw new TypeError('readFile did not give bytes.')
  checkSize(path, bytes.length)
  return { name: posix.basename(path), bytes }
}

/** Calls `use` with the plain form of a path. A backslash is a separator, unless a name really contains it. */
export async function atPath<T>(path: string, use: (path: string) => Promise<T>): Promise<T> {
  const separated = normalizeSandboxPath(path.replaceAll('\\', '/'))
  if (!path.includes('\\')) return use(separated)
  return use(normalizeSandboxPath(path)).catch((error) => {
    if (isStudioError(toStudioError(error), 'not_found')) return use(separated)
    throw error
  })
}

function checkSize(path: string, size: number): void {
  if (size <= MAX_FILE_BYTES) return
  throw new StudioError(
    'payload_too_large',
    `${JSON.stringify(path)} has ${size} bytes, and Studio serves files of up to ${MAX_FILE_BYTES}.`,
  )
}
