<script lang="ts">
import type { MarkedToken, Token } from 'marked'
import { isInlineImage, safeUrl } from '#lib/safe-url.ts'
import CodeBlock from '#lib/ui/code-block.svelte'
import { decodeEntities } from './entities.ts'

let { tokens }: { tokens: Token[] } = $props()

const MAX_DEPTH = 24
const WRAPPERS = {
  paragraph: 'p',
  blockquote: 'blockquote',
  strong: 'strong',
  em: 'em',
  del: 'del',
  list_item: 'li',
}
</script>

{#snippet nodes(list: Token[], depth: number)}
  <!-- With no extension installed, every token is one of marked's own. -->
  {#each list as token}
    {@render node(token as MarkedToken, depth + 1)}
  {/each}
{/snippet}

{#snippet node(token: MarkedToken, depth: number)}
  {#if depth > MAX_DEPTH}
    {token.raw}
  {:else if token.type === 'text'}
    {#if token.tokens}
      {@render nodes(token.tokens, depth)}
    {:else}
      {decodeEntities(token.text)}
    {/if}
  {:else if token.type === 'paragraph' ||
    token.type === 'blockquote' ||
    token.type === 'strong' ||
    token.type === 'em' ||
    token.type === 'del' ||
    token.type === 'list_item'}
    <svelte:element this={WRAPPERS[token.type]}>{@render nodes(token.tokens, depth)}</svelte:element>
  {:else if token.type === 'heading'}
    <svelte:element this={`h${Math.min(token.depth + 2, 6)}`}
      >{@render nodes(token.tokens, depth)}</svelte:element
    >
  {:else if token.type === 'list'}
    <svelte:element this={token.ordered ? 'ol' : 'ul'} start={token.start || undefined}
      >{@render nodes(token.items, depth)}</svelte:element
    >
  {:else if token.type === 'checkbox'}
    <input type="checkbox" checked={token.checked} disabled>
  {:else if token.type === 'code'}
    <CodeBlock code={token.text} language={token.lang} />
  {:else if token.type === 'codespan'}
    <code>{token.text}</code>
  {:else if token.type === 'image' && isInlineImage(token.href)}
    <img src={token.href} alt={token.text}>
  {:else if token.type === 'link' || token.type === 'image'}
    <!-- A remote image is only linked: loading it would tell its host what the model chose to put in the URL. -->
    {const href = $derived(safeUrl(decodeEntities(token.href)))}
    <svelte:element
      this={href ? 'a' : 'span'}
      {...href ? { href, title: href, class: 'link', target: '_blank', rel: 'noopener noreferrer' } : {}}
    >
      {#if token.type === 'image'}
        Image: {token.text || href}
      {:else}
        {@render nodes(token.tokens, depth)}
      {/if}
    </svelte:element>
  {:else if token.type === 'table'}
    <div class="scroll">
      <table>
        <thead>
          <tr>
            {#each token.header as cell}
              <th style:text-align={cell.align}>{@render nodes(cell.tokens, depth)}</th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each token.rows as cells}
            <tr>
              {#each cells as cell}
                <td style:text-align={cell.align}>{@render nodes(cell.tokens, depth)}</td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {:else if token.type === 'br'}
    <br>
  {:else if token.type === 'hr'}
    <hr>
  {:else if token.type === 'html' && token.block}
    <p class="prewrap">{token.text.trimEnd()}</p>
  {:else if token.type === 'html' || token.type === 'escape'}
    {token.text}
  {/if}
{/snippet}

{@render nodes(tokens, 0)}

<style>
input {
  margin: 0 6px 0 0;
}
</style>
