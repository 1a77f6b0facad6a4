import { formatBytes } from '../format.ts'

const MAX_CHARACTERS = 20_000
const MAX_STRING = 2_000

export interface Clipped {
  text: string
  clipped: boolean
}

export function clipText(text: string): Clipped {
  const clipped = text.length > MAX_CHARACTERS
  return { text: clipped ? `${text.slice(0, MAX_CHARACTERS)}…` : text, clipped }
}

/** Indented JSON of bounded size. Long strings are cut first, so that one image does not hide its neighbours. */
export function clipJson(value: unknown): Clipped {
  let cutString = false
  const json = JSON.stringify(
    value,
    (_, item: unknown) => {
      if (typeof item !== 'string' || item.length <= MAX_STRING) return item
      cutString = true
      const kept = /\s/.test(item.slice(0, MAX_STRING)) ? MAX_STRING : 80
      return `${item.slice(0, kept)}… (${formatBytes(item.length)})`
    },
    2,
  )
  const { text, clipped } = clipText(json ?? '')
  return { text, clipped: clipped || cutString }
}
