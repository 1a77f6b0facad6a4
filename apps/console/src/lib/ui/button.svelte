<script lang="ts">
import type { Component, Snippet } from 'svelte'
import type { HTMLAttributes } from 'svelte/elements'

interface Props extends HTMLAttributes<HTMLElement> {
  variant?: 'default' | 'primary' | 'ghost' | 'danger'
  size?: 'md' | 'sm'
  icon?: Component
  /** The accessible name and tooltip of a button that shows only its icon. */
  label?: string
  href?: string
  download?: string
  type?: 'button' | 'submit'
  disabled?: boolean
  busy?: boolean
  /** On a narrow screen only the icon shows. */
  compact?: boolean
  children?: Snippet
}

let {
  variant = 'default',
  size = 'md',
  icon: Icon,
  label,
  href,
  type = 'button',
  disabled,
  busy,
  compact,
  children,
  ...rest
}: Props = $props()
</script>

<svelte:element
  this={href ? 'a' : 'button'}
  class={['button', { square: !children, compact }]}
  data-variant={variant}
  data-size={size}
  aria-label={label}
  aria-busy={busy}
  title={label}
  {...href ? { href } : { type, disabled: disabled || busy }}
  {...rest}
>
  {#if Icon}
    <Icon />
  {/if}
  {@render children?.()}
</svelte:element>

<style>
.button {
  --height: var(--control);
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 6px;
  height: var(--height);
  padding: 0 10px;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
  outline-offset: 1px;
  background: var(--bg-raised);
  box-shadow: var(--shadow);
  font-weight: 500;
  white-space: nowrap;
}
.button:hover {
  background: color-mix(in srgb, var(--bg-raised), var(--text) 5%);
}
.button:disabled {
  opacity: 0.5;
  pointer-events: none;
}
.button[data-size="sm"] {
  --height: 24px;
  font-size: var(--text-sm);
}
.button.square {
  width: var(--height);
  padding: 0;
}
.button[data-variant="primary"] {
  border-color: transparent;
  background: var(--accent);
  color: var(--on-accent);
}
.button[data-variant="primary"]:hover {
  background: color-mix(in srgb, var(--accent), var(--text) 14%);
}
.button[data-variant="danger"] {
  color: var(--danger);
}
.button[data-variant="ghost"] {
  border-color: transparent;
  background: none;
  box-shadow: none;
  color: var(--text-muted);
}
.button[data-variant="ghost"]:is(:hover, [aria-pressed="true"]) {
  background: var(--bg-active);
  color: var(--text);
}
@media (max-width: 760px) {
  .button.compact {
    gap: 0;
    width: var(--height);
    padding: 0;
    font-size: 0;
  }
}
</style>
