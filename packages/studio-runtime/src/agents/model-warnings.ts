import type { Agent } from '@greenroom/agent-core'
import type { Message, RunWarning, StudioModelDefinition, StudioModelModality } from '@greenroom/studio-types'

/** Where a run asks more of a model than its definition declares. The run goes ahead: the provider has the last word. */
export function modelWarnings(
  { ref, definition }: { ref: string; definition: StudioModelDefinition },
  agent: Agent,
  messages: Message[],
): RunWarning[] {
  const { modalities, capabilities = {} } = definition
  const { settings, outputSchema, dynamicTools, mcpServers } = agent.config
  const refused = (modality: StudioModelModality): boolean =>
    (modalities !== undefined && !modalities.input.includes(modality)) ||
    (modality === 'image' && capabilities.imageInput === false) ||
    (modality === 'document' && capabilities.documentInput === false)
  const needs = [
    ['tools', 'tools', agent.tools.size + dynamicTools.length + mcpServers.length > 0],
    ['toolChoice', 'a tool choice', (settings.toolChoice ?? 'auto') !== 'auto'],
    ['outputSchema', 'an output schema', outputSchema !== undefined],
  ] as const
  return [
    ...[...modalitiesOf(messages)].filter(refused).map((modality) => ({
      kind: 'modality',
      model: ref,
      message: `${ref} does not take ${modality} input, which this conversation has.`,
    })),
    ...needs
      .filter(([capability, , isNeeded]) => isNeeded && capabilities[capability] === false)
      .map(([, what]) => ({
        kind: 'capability',
        model: ref,
        message: `${ref} does not support ${what}, which this agent has.`,
      })),
  ]
}

function modalitiesOf(messages: Message[]): Set<StudioModelModality> {
  const found = new Set<StudioModelModality>()
  for (const message of messages) {
    if (message.role !== 'user') continue
    for (const part of message.content) {
      if (part.type !== 'document') found.add(part.type)
      else if (part.source.type === 'text') found.add('text')
      else {
        const { mediaType } = part.source
        found.add(
          (['text', 'image', 'audio', 'video'] as const).find((kind) => mediaType.startsWith(`${kind}/`)) ??
            'document',
        )
      }
    }
  }
  return found
}
