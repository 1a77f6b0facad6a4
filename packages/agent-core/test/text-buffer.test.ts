import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { TextBuffer } from '../src/text-buffer.ts'

it('holds exactly what was appended, half a surrogate pair and a byte order mark too', async () => {
  const unit = fc.oneof(fc.nat(0xffff), fc.constantFrom(0xfeff, 0xd83d, 0xde00, 0)).map(String.fromCharCode)
  await fc.assert(
    fc.property(fc.array(fc.string({ unit, maxLength: 400, size: 'max' })), (tokens) => {
      const buffer = new TextBuffer()
      let text = ''
      for (const token of tokens) {
        text += token
        expect(buffer.append(token).toString()).toBe(text)
      }
    }),
    { seed: 1 },
  )
})
