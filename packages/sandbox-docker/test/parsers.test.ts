import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { frameReader } from '../src/channel/frames.ts'
import { MarkerScanner } from '../src/channel/marker-scanner.ts'
import { OutputTail } from '../src/session/output.ts'
import { cutPage, skipToLine } from '../src/session/text-page.ts'

const seeded = { seed: 1, numRuns: 300 }
const cuts = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1 })

function feed(bytes: Buffer, sizes: number[], write: (chunk: Buffer) => void) {
  for (let offset = 0, turn = 0; offset < bytes.length; turn++) {
    const chunk = bytes.subarray(offset, offset + (sizes[turn % sizes.length] ?? 1))
    offset += chunk.length
    write(chunk)
  }
}

function frame(stream: number, text: string) {
  const header = Buffer.of(stream, 0, 0, 0, 0, 0, 0, 0)
  header.writeUInt32BE(text.length, 4)
  return Buffer.concat([header, Buffer.from(text)])
}

it('reads frames however they are cut', async () => {
  const frames = fc.array(fc.tuple(fc.constantFrom(1, 2), fc.string()))
  const property = fc.property(frames, cuts, (sent, sizes) => {
    const received = { stdout: '', stderr: '' }
    const read = frameReader((stream, chunk) => {
      received[stream] += chunk
    })
    feed(Buffer.concat(sent.map(([stream, text]) => frame(stream, text))), sizes, read)
    const textOf = (wanted: number) => sent.map(([stream, text]) => (stream === wanted ? text : '')).join('')
    expect(received).toEqual({ stdout: textOf(1), stderr: textOf(2) })
  })
  await fc.assert(property, seeded)
})

it('reads a hundred thousand frames that arrive together', () => {
  let count = 0
  frameReader(() => count++)(Buffer.concat(Array(100_000).fill(frame(1, 'x'))))
  expect(count).toBe(100_000)
})

it('finds notes among near misses, however the stream is cut', async () => {
  const noise = fc.string({ unit: fc.constantFrom('\x1e', '\x1etok', '\x1etoke!', '!token', '\n', 'x') })
  const property = fc.property(noise, noise, cuts, (before, after, sizes) => {
    let seen = ''
    const scanner = new MarkerScanner(
      'token',
      (chunk) => (seen += chunk),
      (note) => (seen += `<${note}>`),
    )
    feed(Buffer.from(`${before}\x1etokenstart\n${after}\x1etokenend 0\n`), sizes, (chunk) =>
      scanner.write(chunk),
    )
    expect(seen).toBe(`${before}<start>${after}<end 0>`)
  })
  await fc.assert(property, seeded)
})

it('gives the longest tail of whole characters that fits', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'é', '日', '🙂'), size: 'medium' })
  const property = fc.property(text, cuts, fc.nat(40), (printed, sizes, tailBytes) => {
    const tail = new OutputTail(30)
    feed(Buffer.from(printed), sizes, tail.write)
    const kept = [...printed]
    while (Buffer.byteLength(kept.join('')) > Math.min(tailBytes, 30)) kept.shift()
    expect(tail.read(tailBytes)).toEqual({ text: kept.join(''), truncated: kept.join('') !== printed })
  })
  await fc.assert(property, seeded)
})

it('pages through a file without losing or repeating a line', async () => {
  const lines = fc.array(fc.string({ unit: fc.constantFrom('a', 'é', '\r'), maxLength: 4 }))
  const property = fc.property(
    lines,
    fc.integer({ min: 1, max: 4 }),
    fc.integer({ min: 9, max: 30 }),
    (all, lineCount, maxBytes) => {
      const file = Buffer.from(all.join('\n'))
      let read = ''
      for (let startLine: number | null = 1; startLine !== null;) {
        const page = cutPage(skipToLine(file, startLine).subarray(0, maxBytes + 1), {
          startLine,
          lineCount,
          maxBytes,
        })
        expect(Buffer.byteLength(page.content)).toBeLessThanOrEqual(maxBytes)
        read += page.content
        startLine = page.nextStartLine
      }
      expect(read).toBe(String(file))
    },
  )
  await fc.assert(property, seeded)
})

it('cuts a line that is longer than a page, and says so', () => {
  expect(cutPage(Buffer.from('ééé\nb'), { startLine: 7, lineCount: 5, maxBytes: 3 })).toEqual({
    content: 'é',
    startLine: 7,
    endLine: 7,
    nextStartLine: 8,
    truncated: true,
    truncatedBy: 'bytes',
  })
})
