import type { SandboxTextPage, SandboxTextPageOptions } from '@greenroom/studio-types'
import { checkInteger } from '../check-number.ts'
import { decodeWholeCharacters } from './output.ts'

const NEWLINE = 0x0a

export type PageRequest = Required<SandboxTextPageOptions>

export function resolvePage({
  startLine = 1,
  lineCount = 500,
  maxBytes = 65_536,
}: SandboxTextPageOptions): PageRequest {
  return {
    startLine: checkInteger('startLine', startLine),
    lineCount: checkInteger('lineCount', lineCount),
    maxBytes: checkInteger('maxBytes', maxBytes),
  }
}

/** Drops the lines before `startLine`. */
export function skipToLine(file: Uint8Array, startLine: number): Uint8Array {
  let offset = 0
  for (let line = 1; line < startLine && offset < file.length; line++) offset = endOfLine(file, offset)
  return file.subarray(offset)
}

/**
 * Cuts a page from `rest`, which starts at `startLine` and holds either the rest of the file or more than
 * `maxBytes` of it. A page is whole lines, unless its first line alone is too long.
 */
export function cutPage(rest: Uint8Array, { startLine, lineCount, maxBytes }: PageRequest): SandboxTextPage {
  let end = 0
  let lines = 0
  for (; lines < lineCount && end < rest.length; lines++) {
    const next = endOfLine(rest, end)
    if (next > maxBytes) break
    end = next
  }
  const truncated = end < rest.length
  const truncatedBy = lines === lineCount ? 'lines' : 'bytes'
  const cutMidLine = truncated && lines === 0
  if (cutMidLine) lines = 1
  return {
    content: cutMidLine
      ? decodeWholeCharacters(rest.subarray(0, maxBytes))
      : Buffer.from(rest.subarray(0, end)).toString(),
    startLine,
    endLine: lines > 0 ? startLine + lines - 1 : null,
    nextStartLine: truncated ? startLine + lines : null,
    truncated,
    truncatedBy: truncated ? truncatedBy : null,
  }
}

function endOfLine(bytes: Uint8Array, from: number): number {
  return bytes.indexOf(NEWLINE, from) + 1 || bytes.length
}
