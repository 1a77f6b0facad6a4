import type { DefinitionField } from '@greenroom/studio-types'

export const TYPE_NAMES: Record<DefinitionField['type'], string> = {
  string: 'Text',
  number: 'A number',
  integer: 'A whole number',
  boolean: 'Yes or no',
}

export function blankField(): DefinitionField {
  return { name: '', type: 'string', description: '', required: true, enum: null }
}

/** A name has no spaces, so one that is typed becomes an underscore. */
export function asName(text: string): string {
  return text.replaceAll(' ', '_')
}
