import type { Definition, DefinitionField, DefinitionHeader } from '@greenroom/studio-types'
import type { SettingsForm } from '../edit/settings-form.ts'
import { TYPE_NAMES } from '../fields/field-types.ts'
import { ANSWERS, OCCASIONS } from '../review/review-form.ts'

/** One part of an agent that differs, named as the builder names it. An empty side was not there. */
export interface Change {
  label: string
  before: string
  after: string
}

type Parts = [label: string, text: string | null | undefined | false][]

function fieldLines(fields: DefinitionField[]): string {
  return fields
    .map(({ name, type, required, description, enum: choices }) => {
      const kind = choices ? `one of ${choices.join(', ')}` : TYPE_NAMES[type].toLowerCase()
      return `${name} (${kind}; ${required ? 'required' : 'optional'}) ${description}`.trim()
    })
    .join('\n')
}

const headerLines = (headers: DefinitionHeader[]) =>
  headers.map(({ name, value }) => `${name}: ${value}`).join('\n')

function definitionParts({ instructions, greeting, tools, collect }: Definition): Parts {
  const toolParts = tools.flatMap((tool): Parts => {
    const parts: Parts = [
      ['When to use it', tool.description],
      ['Request', `${tool.method} ${tool.url}`],
      ['Parameters', fieldLines(tool.params)],
      ['Headers', headerLines(tool.headers)],
      ['Fixed values', tool.fixed.map(({ name, value }) => `${name}: ${JSON.stringify(value)}`).join('\n')],
      ['Said while the caller waits', tool.announce],
      ['Most seconds to wait', String(tool.timeout_s)],
    ]
    return parts.map(([label, text]) => [`${tool.name} · ${label}`, text])
  })
  return [
    ['Instructions', instructions],
    ['Greeting', greeting && 'say' in greeting && greeting.say],
    ['How to greet', greeting && 'reply' in greeting && greeting.reply],
    ['Tools', tools.map(({ name }) => name).join('\n')],
    ...toolParts,
    ['Collect · Details', collect && fieldLines(collect.fields)],
    ['Collect · Once it has them all', collect?.closing],
    ['Collect · May hang up', collect && (collect.end_when_done ? 'Yes' : 'No')],
    ['Collect · Send the results to', collect?.send_to],
    ['Collect · Headers', collect && headerLines(collect.headers)],
  ]
}

function settingsParts(settings: SettingsForm): Parts {
  return [
    ['Model', settings.model],
    ['Language', settings.language],
    ['Time zone', settings.timezone],
    ['Voice', `${settings.voice.name} ${settings.voice.provider}`.trim()],
    ['Greeting from the settings', settings.greeting],
    ['What it always knows', settings.knowledge],
    ...settings.documents.map(({ name, text }): Parts[number] => [`Document · ${name}`, text]),
    ['Remember callers', settings.memory ? 'Yes' : 'No'],
    ['How to say words', settings.lexicon.said.map(({ word, spoken }) => `${word}: ${spoken}`).join('\n')],
    ['Words to listen for', settings.lexicon.heard.join('\n')],
    ...settings.personas.flatMap(
      ({ name, goal, style, facts, expects, from, max_turns }): Parts => [
        [`Persona ${name} · What they want`, goal],
        [`Persona ${name} · How they talk`, style],
        [`Persona ${name} · What they know`, facts],
        [`Persona ${name} · What should have happened`, expects],
        [`Persona ${name} · Calls from`, from],
        [`Persona ${name} · Most times they speak`, max_turns],
      ],
    ),
    ...settings.judges.map(({ name, question, answer, choices, on }): Parts[number] => [
      `Judge · ${name}`,
      [question, answer === 'choice' ? choices.join(', ') : ANSWERS[answer], OCCASIONS[on]].join('\n'),
    ]),
  ]
}

function compare(before: Parts, after: Parts): Change[] {
  const textOf = (parts: Parts, wanted: string) =>
    parts.flatMap(([label, text]) => (label === wanted && text ? text : [])).join('\n')
  return [...new Set([...after, ...before].map(([label]) => label))]
    .map((label) => ({ label, before: textOf(before, label), after: textOf(after, label) }))
    .filter((change) => change.before !== change.after)
}

export function definitionChanges(before: Definition | undefined, after: Definition): Change[] {
  return compare(before ? definitionParts(before) : [], definitionParts(after))
}

export function settingsChanges(before: SettingsForm, after: SettingsForm): Change[] {
  return compare(settingsParts(before), settingsParts(after))
}
