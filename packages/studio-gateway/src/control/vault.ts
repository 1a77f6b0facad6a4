import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto'
import { type RecordKey, StudioError } from '@greenroom/studio-types'
import type { SecretKey } from './secret-key.ts'

const CIPHER = 'aes-256-gcm'
const NONCE_BYTES = 12
const TAG_BYTES = 16

const labelOf = ({ org, env, name }: RecordKey): Buffer => Buffer.from(JSON.stringify([org, env, name]))

/** Encrypts a value so that it opens only under the org, env and name that it was sealed for. */
export class Vault {
  readonly #secretKey: SecretKey
  #key: Buffer | undefined

  constructor(secretKey: SecretKey) {
    this.#secretKey = secretKey
  }

  /** Rejects if nothing could be sealed. */
  async ready(): Promise<void> {
    await this.#load(true)
  }

  async seal(owner: RecordKey, value: string): Promise<string> {
    const nonce = randomBytes(NONCE_BYTES)
    const cipher = createCipheriv(CIPHER, await this.#load(true), nonce).setAAD(labelOf(owner))
    const parts = [nonce, cipher.update(value), cipher.final(), cipher.getAuthTag()]
    return Buffer.concat(parts).toString('base64')
  }

  async open(owner: RecordKey, sealed: string): Promise<string> {
    const key = await this.#load(false)
    const bytes = Buffer.from(sealed, 'base64')
    try {
      const cipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES), {
        authTagLength: TAG_BYTES,
      })
      cipher.setAAD(labelOf(owner)).setAuthTag(bytes.subarray(-TAG_BYTES))
      return Buffer.concat([
        cipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)),
        cipher.final(),
      ]).toString()
    } catch {
      throw new StudioError(
        'internal_error',
        `The secret ${JSON.stringify(owner.name)} was encrypted with another key than this gateway's. Give the gateway that key as GREENROOM_SECRET_KEY, or set the secret again.`,
      )
    }
  }

  async #load(mayCreate: boolean): Promise<Buffer> {
    this.#key ??= Buffer.from(
      hkdfSync('sha256', await this.#secretKey(mayCreate), '', 'greenroom secrets', 32),
    )
    return this.#key
  }
}
