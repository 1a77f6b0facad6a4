import { randomBytes } from 'node:crypto'
import { link, readFile, rm, writeFile } from 'node:fs/promises'
import { type ControlStore, StudioError, toErrorInfo } from '@greenroom/studio-types'

const MIN_LENGTH = 32
const HOW_TO_MAKE = '`openssl rand -base64 32` makes one.'

const newKey = (): string => randomBytes(32).toString('base64')

/** Gives the key that secrets are encrypted with. Only with `mayCreate` is one made. */
export type SecretKey = (mayCreate: boolean) => Promise<string>

export function secretKeyOf(option: string | undefined, store: ControlStore): SecretKey {
  let key = (option ?? (process.env.GREENROOM_SECRET_KEY || undefined))?.trim()
  if (key !== undefined && key.length < MIN_LENGTH) {
    const source = option === undefined ? 'GREENROOM_SECRET_KEY' : '`gateway.secretKey`'
    throw new TypeError(`${source} must have at least ${MIN_LENGTH} characters. ${HOW_TO_MAKE}`)
  }

  async function find(mayCreate: boolean): Promise<string> {
    const database = await store.file()
    if (database === undefined) {
      throw new StudioError(
        'unsupported_capability',
        `Secrets, that which signs results included, are stored encrypted, and this gateway has no key for them. Set GREENROOM_SECRET_KEY to the same value on every gateway. ${HOW_TO_MAKE}`,
        { capability: 'secrets' },
      )
    }
    if (database === '') return newKey()
    const path = `${database}.key`
    const stored = (await readKeyFile(path)) ?? (mayCreate ? await createKeyFile(path) : undefined)
    if (stored) return stored
    const remedy = 'Put it back, give its text as GREENROOM_SECRET_KEY, or set the secrets again.'
    throw new StudioError('internal_error', `The key of the stored secrets, ${path}, is missing. ${remedy}`)
  }

  return async (mayCreate) => {
    const found = key ?? (await find(mayCreate))
    // Of two that looked at once, the first decides.
    key ??= found
    return key
  }
}

async function readKeyFile(path: string): Promise<string | undefined> {
  const text = await readFile(path, 'utf8').catch(unless('ENOENT'))
  if (text === undefined || text.trim().length >= MIN_LENGTH) return text?.trim()
  throw new StudioError('internal_error', `${path} is too short to be the key of the stored secrets.`)
}

/** The file appears whole or not at all, and of two processes the first wins. */
async function createKeyFile(path: string): Promise<string | undefined> {
  const draft = `${path}.${randomBytes(6).toString('hex')}`
  try {
    await writeFile(draft, `${newKey()}\n`, { mode: 0o600, flag: 'wx', flush: true })
    await link(draft, path).catch(unless('EEXIST'))
  } finally {
    await rm(draft, { force: true })
  }
  return readKeyFile(path)
}

function unless(code: string): (error: unknown) => undefined {
  return (error) => {
    if (toErrorInfo(error).code !== code) throw error
  }
}
