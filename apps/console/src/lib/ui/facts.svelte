<script lang="ts">
interface Props {
  /** A fact with no value is left out. */
  facts: { label: string; value: string | number | undefined; href?: string; mono?: boolean }[]
  /** Side by side with labels on top, in place of two columns. */
  inline?: boolean
}

let { facts, inline = false }: Props = $props()
</script>

<dl class={{ inline }}>
  {#each facts.filter((fact) => fact.value !== undefined) as { label, value, href, mono }}
    <div>
      <dt class="faint">{label}</dt>
      <dd class={{ mono }}>
        {#if href}
          <a class="link" {href}>{value}</a>
        {:else}
          {value}
        {/if}
      </dd>
    </div>
  {/each}
</dl>

<style>
dl {
  display: grid;
  grid-template-columns: max-content minmax(0, 1fr);
  align-items: baseline;
  gap: 6px 24px;
}
div {
  display: contents;
}
dd {
  font-variant-numeric: tabular-nums;
  overflow-wrap: anywhere;
}
.inline {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 28px;
}
.inline div {
  display: block;
}
.inline dt {
  font-size: var(--text-sm);
}
</style>
