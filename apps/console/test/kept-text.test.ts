import { afterEach, expect, it, vi } from 'vitest'
import { KeptText } from '../src/lib/builder/edit/kept-text.ts'

function stubStore(name: string, room = 100): void {
  const items = new Map<string, string>()
  vi.stubGlobal(name, {
    getItem: (key: string) => items.get(key) ?? null,
    removeItem: (key: string) => items.delete(key),
    setItem(key: string, text: string) {
      if (text.length > room) throw new Error('Full')
      items.set(key, text)
    },
  })
}

afterEach(() => vi.unstubAllGlobals())

it.each([
  ['localStorage', 'sessionStorage'],
  ['sessionStorage', 'localStorage'],
])('leaves nothing of discarded edits when %s is full', (full, other) => {
  stubStore(full, 5)
  stubStore(other)
  const kept = new KeptText('draft')
  expect([kept.write('short'), kept.write('too long')]).toEqual([true, false])
  expect(new KeptText('draft').text).toBe('too long')
  kept.write(undefined)
  expect(new KeptText('draft').text).toBeUndefined()
})

it("leaves another tab's edits", () => {
  stubStore('localStorage')
  stubStore('sessionStorage')
  const kept = new KeptText('draft')
  kept.write('mine')
  localStorage.setItem('draft', 'theirs')
  kept.write(undefined)
  expect(new KeptText('draft').text).toBe('theirs')
})
