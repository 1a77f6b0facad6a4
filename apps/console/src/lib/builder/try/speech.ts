import type { AgentSettings } from '@greenroom/studio-types'
import { Pronouncer } from '@greenroom/studio-types/views'
import { Lexer, type Token } from 'marked'

type Said = NonNullable<AgentSettings['lexicon']>['said']

/** The words of an answer without its Markdown, and with the lexicon's spellings in place of whole words. */
export function spokenText(markdown: string, said: Said = []): string {
  const pieces = new Pronouncer(said).push(wordsOf(Lexer.lex(markdown)).trim(), true)
  return pieces.map(({ spoken }) => spoken).join('')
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
