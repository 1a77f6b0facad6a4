/** Something that can be put into a text, and that the gateway fills in. */
export interface Insert {
  group: string
  label: string
  text: string
}

const variable = (path: string, label: string) => ({ group: 'About the call', label, text: `{{${path}}}` })

export const VARIABLES: Insert[] = [
  variable('call.from', 'The number that calls'),
  variable('call.to', 'The number that was called'),
  variable('call.today', "Today's date"),
  variable('call.channel', 'Phone or web'),
  variable('call.medium', 'Voice or text'),
  variable('call.direction', 'Inbound or outbound'),
  variable('caller.name', "The caller's name, if known"),
  variable('caller.phone', "The caller's phone, if known"),
  variable('caller.email', "The caller's email, if known"),
  variable('metadata.key', 'A value that the call was opened with'),
]

export function secretInsert(name: string): Insert {
  return { group: 'Secrets', label: name, text: `{{secrets.${name}}}` }
}

export function paramInsert(name: string): Insert {
  return { group: 'What the agent fills in', label: name, text: `{${name}}` }
}
