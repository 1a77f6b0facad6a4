import { SandboxError } from '@greenroom/studio-types'

/** One shell word that stands for exactly this text. */
export function quote(text: string): string {
  if (text.includes('\0')) throw new SandboxError('A command, argument or variable cannot contain NUL.')
  return `'${text.replaceAll("'", `'\\''`)}'`
}

/** Printable ASCII that means nothing to printf or the shell. A dash could start an option. */
const NEEDS_ESCAPE = /[^ !-$&(-,.-[\]-~]/g

/** A shell command that prints exactly these bytes, without starting a program. */
export function printBytes(bytes: Uint8Array): string {
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1')
  return `printf '${text.replace(NEEDS_ESCAPE, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`)}'`
}
