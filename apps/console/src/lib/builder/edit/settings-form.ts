import type { AgentSettings } from '@greenroom/studio-types'
import {
  checkReview,
  type JudgeForm,
  judgeForm,
  judgeOf,
  type PersonaForm,
  personaForm,
  personaOf,
} from '../review/review-form.ts'

/** Settings as the form holds them: every field is there, and an empty one stands for none. */
export type SettingsForm = Required<Omit<AgentSettings, 'voice' | 'personas' | 'judges'>> & {
  personas: PersonaForm[]
  judges: JudgeForm[]
  voice: { provider: string; name: string }
}

export function toForm(settings: AgentSettings): SettingsForm {
  return {
    model: '',
    language: '',
    timezone: '',
    greeting: '',
    knowledge: '',
    documents: [],
    memory: false,
    lexicon: { said: [], heard: [] },
    ...settings,
    personas: (settings.personas ?? []).map(personaForm),
    judges: (settings.judges ?? []).map(judgeForm),
    voice: { provider: '', name: '', ...settings.voice },
  }
}

export function fromForm({ voice, lexicon, documents, ...rest }: SettingsForm): AgentSettings {
  const plain = { ...rest, personas: rest.personas.map(personaOf), judges: rest.judges.map(judgeOf) }
  const said = lexicon.said.filter(({ word, spoken }) => word || spoken)
  const written = documents.filter(({ name, text }) => name || text)
  return {
    ...Object.fromEntries(
      Object.entries(plain).filter(([, value]) => (Array.isArray(value) ? value.length : value)),
    ),
    ...(voice.name && { voice: { name: voice.name, provider: voice.provider || undefined } }),
    ...(said.length + lexicon.heard.length > 0 && { lexicon: { said, heard: lexicon.heard } }),
    ...(written.length > 0 && { documents: written }),
  }
}

export function languageName(tag: string): string | undefined {
  try {
    return new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(tag)
  } catch {
    return undefined
  }
}

/** What would be refused or dropped in a save, with paths that start at `settings`. */
export function checkSettings(form: SettingsForm): { message: string; path: (string | number)[] }[] {
  const problem = (message: string, ...path: (string | number)[]) => [
    { message, path: ['settings', ...path] },
  ]
  const halfFilled = (row: Record<string, string>, ...path: (string | number)[]) => {
    const [empty, ...others] = Object.keys(row).filter((key) => !row[key])
    return empty && others.length === 0 ? problem('Fill this in, or remove the row.', ...path, empty) : []
  }
  return [
    form.language && !languageName(form.language)
      ? problem('This is not a language code. Choose one from the list, such as es-ES.', 'language')
      : [],
    form.voice.provider && !form.voice.name ? problem('Name the voice too.', 'voice', 'name') : [],
    ...form.lexicon.said.map((row, index) => halfFilled(row, 'lexicon', 'said', index)),
    ...form.documents.map((row, index) => halfFilled(row, 'documents', index)),
    ...form.documents.map(({ text }, index) =>
      text.length > 200_000
        ? problem('A document holds at most 200,000 characters. Split this one.', 'documents', index, 'text')
        : [],
    ),
    form.knowledge.length > 20_000
      ? problem('This holds at most 20,000 characters. Put the rest in a document.', 'knowledge')
      : [],
    checkReview(form.personas, form.judges),
  ].flat()
}
