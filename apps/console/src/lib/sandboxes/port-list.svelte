<script lang="ts">
import Network from '@lucide/svelte/icons/network'
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { safeUrl } from '#lib/safe-url.ts'
import EmptyState from '#lib/ui/empty-state.svelte'
import Loaded from '#lib/ui/loaded.svelte'

let { sandboxRef }: { sandboxRef: string } = $props()

const EXAMPLE = 'await DockerSandbox.node({ network: true }).createSession({ ports: [3000] })'

const listing = new Resource((signal) => api.listSandboxPorts({ sandboxRef }, { signal }), { every: 5000 })
</script>

<Loaded resource={listing}>
  {#snippet children({ ports })}
    {#if ports.length === 0}
      <EmptyState
        icon={Network}
        title="No ports are published"
        description="A session's ports are chosen when it is created."
        code={EXAMPLE}
      />
    {:else}
      <div class="pad">
        <table aria-label="Published ports">
          <thead>
            <tr>
              <th>Container port</th>
              <th>Protocol</th>
              <th>Host address</th>
            </tr>
          </thead>
          <tbody>
            {#each ports as { containerPort, protocol, host, hostPort }}
              {const address = $derived(`${host.includes(':') ? `[${host}]` : host}:${hostPort}`)}
              <tr>
                <td class="mono">{containerPort}</td>
                <td>{protocol}</td>
                <td class="mono">
                  {#if protocol === 'tcp'}
                    <a class="link" href={safeUrl(`http://${address}`)} target="_blank" rel="noreferrer"
                      >{address}</a
                    >
                  {:else}
                    {address}
                  {/if}
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
    {/if}
  {/snippet}
</Loaded>
