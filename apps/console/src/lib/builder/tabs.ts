import type { Component } from 'svelte'
import type { Path } from './edit/builder.svelte.ts'
import CollectTab from './parts/collect-tab.svelte'
import InstructionsTab from './parts/instructions-tab.svelte'
import KnowledgeTab from './parts/knowledge-tab.svelte'
import SettingsTab from './parts/settings-tab.svelte'
import ToolsTab from './parts/tools-tab.svelte'
import ReleasesTab from './releases/releases-tab.svelte'

export interface BuilderTab {
  value: string
  label: string
  /** Takes no props. `useBuilder()` gives it the agent. */
  component: Component
  /** The parts that it edits, whose problems are counted on the tab. */
  edits?: string[]
}

export const TABS: BuilderTab[] = [
  {
    value: 'instructions',
    label: 'Instructions',
    component: InstructionsTab,
    edits: ['instructions', 'greeting'],
  },
  { value: 'tools', label: 'Tools', component: ToolsTab, edits: ['tools'] },
  { value: 'collect', label: 'Collect', component: CollectTab, edits: ['collect'] },
  { value: 'knowledge', label: 'Knowledge', component: KnowledgeTab, edits: ['knowledge', 'documents'] },
  { value: 'settings', label: 'Settings', component: SettingsTab, edits: ['language', 'voice', 'lexicon'] },
  { value: 'releases', label: 'Releases', component: ReleasesTab },
]

export function tabOf([first, second]: Path): BuilderTab | undefined {
  return TABS.find(({ edits }) => edits?.includes(String(first === 'settings' ? second : first)))
}
