<script lang="ts">
import { secretsOf } from '@greenroom/studio-types/views'
import { Resource } from '#lib/data/resource.svelte.ts'
import SecretDialog from '#lib/gateway/secret-dialog.svelte'
import { useStudio } from '#lib/studio.ts'
import Button from '#lib/ui/button.svelte'
import Field from '#lib/ui/field.svelte'
import FormDialog from '#lib/ui/form-dialog.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Notice from '#lib/ui/notice.svelte'
import Section from '#lib/ui/section.svelte'
import { useBuilder } from '../edit/builder.svelte.ts'
import { toForm } from '../edit/settings-form.ts'
import PersonaCalls from '../review/persona-calls.svelte'
import ChangeList from './change-list.svelte'
import { definitionChanges, settingsChanges } from './changes.ts'
import { loadDeployed } from './production.ts'
import { deployOutlook, deploysSettings } from './production-status.ts'

let { release, ondeployed, onclose }: { release: number; ondeployed?: () => void; onclose: () => void } =
  $props()

const studio = useStudio()
const builder = useBuilder()
const { gateway, name } = builder
const production = gateway.in('production')
const chosen = $derived(release)

const plan = new Resource(
  async (signal) => {
    const [definition, deployed, { settings }, { secrets }] = await Promise.all([
      gateway.api.getReleaseSource({ name, release: String(chosen) }, { signal }),
      loadDeployed(gateway, name, signal),
      // An agent may have settings in production before it is deployed there.
      production.api.getAgentSettings({ name }, { signal }),
      production.api.listSecrets({}, { signal }),
    ])
    return {
      changes: definitionChanges(deployed?.agent.definition, definition),
      settings,
      isStopped: deployed?.agent.stopped ?? false,
      missing: secretsOf(definition).filter((wanted) => !secrets.some((secret) => secret.name === wanted)),
    }
  },
  { live: true },
)

const personas = $derived(builder.saved.settings.personas?.map((persona) => persona.name) ?? [])

let doubtful = $state(false)
let note = $state('')
let setting: string | undefined = $state()

async function deploy() {
  const { version: settings_version } = builder.saved
  await gateway.api.deployHostedAgent({ name, release, settings_version, note: note || undefined })
  await studio.refresh()
  ondeployed?.()
}
</script>

<FormDialog
  title="Deploy release {release} to production"
  description={deployOutlook(builder.saved, plan.value?.isStopped ?? false)}
  action={doubtful ? 'Deploy anyway' : 'Deploy'}
  width={640}
  disabled={plan.value?.missing.length !== 0}
  onsubmit={deploy}
  {onclose}
>
  {#if builder.dirty}
    <Notice tone="warning"
      >Your unsaved edits are not part of this release. Save first to deploy them.</Notice
    >
  {/if}
  <Loaded resource={plan}>
    {#snippet children({ changes, settings, missing })}
      {const copied = $derived(
        deploysSettings(builder.saved)
          ? settingsChanges(toForm(settings), toForm(builder.saved.settings))
          : [],
      )}
      {#each missing as secret (secret)}
        <Notice tone="warning">
          Production has its own secrets, and <code>{secret}</code> is not set there yet.
          {#snippet actions()}
            <Button size="sm" onclick={() => (setting = secret)}>Set it</Button>
          {/snippet}
        </Notice>
      {/each}
      <Section title="What changes in production">
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
        <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls -->
        <div class="changes card pad scroll" tabindex="0">
          <ChangeList changes={[...changes, ...copied]} />
        </div>
      </Section>
    {/snippet}
  </Loaded>
  {#if personas.length > 0 && release === builder.saved.agent.release}
    <PersonaCalls names={personas} ondoubt={(doubt) => (doubtful = doubt)} />
  {:else if personas.length > 0}
    <p class="faint small">Personas call only the newest release, so they cannot test this one.</p>
  {/if}
  <Field label="Note"><input maxlength="200" placeholder="Optional" bind:value={note}></Field>
</FormDialog>

{#if setting}
  <SecretDialog gateway={production} name={setting} onclose={() => (setting = undefined)} />
{/if}

<style>
.changes {
  max-height: 32vh;
}
</style>
