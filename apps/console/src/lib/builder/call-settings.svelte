<script lang="ts">
import { untrack } from 'svelte'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import type { Resource } from '#lib/data/resource.svelte.ts'
import { useGateway } from '#lib/gateway/gateway.ts'
import Notice from '#lib/ui/notice.svelte'
import EditorTabs from './edit/editor-tabs.svelte'
import { provideEditor, type SavedSettings, SettingsEditor } from './edit/settings-editor.svelte.ts'
import { SETTINGS_TABS } from './tabs.ts'

/** The builder's settings alone, for an agent in code or one that an app holds. */
let { name, saved, first }: { name: string; saved: Resource<SavedSettings>; first: SavedSettings } = $props()

const gateway = useGateway()
provideEditor(untrack(() => new SettingsEditor(gateway, name, saved, first)))
const tab = new QueryParam('tab', 'settings')
</script>

<EditorTabs tabs={SETTINGS_TABS} bind:tab={tab.value} error={saved.error}>
  {#snippet notices()}
    <Notice tone={gateway.env === 'production' ? 'warning' : 'neutral'}>
      These apply to the agent's calls in {gateway.env}, from the next one. Its instructions and tools are in
      its code.
    </Notice>
  {/snippet}
</EditorTabs>
