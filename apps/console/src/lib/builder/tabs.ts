import type { Component } from 'svelte'
import CollectTab from './parts/collect-tab.svelte'
import InstructionsTab from './parts/instructions-tab.svelte'
import KnowledgeTab from './parts/knowledge-tab.svelte'
import SettingsTab from './parts/settings-tab.svelte'
import ToolsTab from './parts/tools-tab.svelte'
import ReleasesTab from './releases/releases-tab.svelte'
import JudgesTab from './review/judges-tab.svelte'
import PersonasTab from './review/personas-tab.svelte'

export interface BuilderTab {
  value: string
  label: string
  /** Takes no props. `useEditor()` gives it the settings, and `useBuilder()` the whole of a no-code agent. */
  component: Component
  /** The parts that it edits, whose problems are counted on the tab. */
  edits?: string[]
}

/** What an agent of any kind has. */
export const SETTINGS_TABS: BuilderTab[] = [
  { value: 'knowledge', label: 'Knowledge', component: KnowledgeTab, edits: ['knowledge', 'documents'] },
  { value: 'settings', label: 'Settings', component: SettingsTab, edits: ['language', 'voice', 'lexicon'] },
  { value: 'personas', label: 'Personas', component: PersonasTab, edits: ['personas'] },
  { value: 'judges', label: 'Judges', component: JudgesTab, edits: ['judges'] },
]

export const TABS: BuilderTab[] = [
  {
    value: 'instructions',
    label: 'Instructions',
    component: InstructionsTab,
    edits: ['instructions', 'greeting'],
  },
  { value: 'tools', label: 'Tools', component: ToolsTab, edits: ['tools'] },
  { value: 'collect', label: 'Collect', component: CollectTab, edits: ['collect'] },
  ...SETTINGS_TABS,
  { value: 'releases', label: 'Releases', component: ReleasesTab },
]
