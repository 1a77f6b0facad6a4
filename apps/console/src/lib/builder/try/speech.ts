import type { AgentSettings } from '@greenroom/studio-types'
import { Lexer, type Token } from 'marked'

type Said = NonNullable<AgentSettings['lexicon']>['said']

/** A letter or digit of a script that puts spaces between its words. */
const IN_WORD = String.raw`(?![\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Thai}])[\p{L}\p{M}\p{N}]`

/** The words of an answer without its Markdown, and with the lexicon's spellings in place of whole words. */
export function spokenText(markdown: string, said: Said = []): string {
  const text = wordsOf(Lexer.lex(markdown)).trim()
  if (said.length === 0) return text
  const entries = said.toSorted((a, b) => b.word.length - a.word.length)
  const words = entries.map(({ word }) => `(${word.replaceAll(/[\\^$.*+?()[\]{}|/]/g, '\\$&')})`).join('|')
  const edge = `(?:(?<!${IN_WORD})|(?!${IN_WORD}))`
  return text.replaceAll(
    new RegExp(`${edge}(?:${words})${edge}`, 'giu'),
    (match, ...groups) => entries[groups.findIndex((group) => group !== undefined)]?.spoken ?? match,
  )
}

function wordsOf(tokens: Token[]): string {
  return tokens
    .map((token) => {
      if (token.type === 'list') return wordsOf(token.items)
      if (token.type === 'table') return token.raw.replaceAll(/[|:-]{2,}|\|/g, ' ')
      const words =
        'tokens' in token && token.tokens ? wordsOf(token.tokens) : 'text' in token ? token.text : '\n'
      return token.type === 'list_item' || token.type === 'heading' ? `${words}\n` : words
    })
    .join('')
}

export function speak(
  markdown: string,
  { language, lexicon }: AgentSettings,
  onerror: (code: string) => void,
): void {
  const utterance = new SpeechSynthesisUtterance(spokenText(markdown, lexicon?.said))
  if (language) utterance.lang = language
  utterance.onerror = ({ error }) => {
    if (error !== 'canceled' && error !== 'interrupted') onerror(error)
  }
  speechSynthesis.speak(utterance)
}
