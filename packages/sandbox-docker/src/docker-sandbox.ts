import { randomUUID } from 'node:crypto'
import type { SandboxManifest, SandboxProvider } from '@greenroom/studio-types'
import { Channel } from './channel/channel.ts'
import { SandboxContainer } from './docker/container.ts'
import { Engine } from './docker/engine.ts'
import { ensureImage } from './docker/image.ts'
import { LABELS, ownerLabels, removeAbandoned } from './docker/ownership.ts'
import { portBindings } from './docker/ports.ts'
import { openPersistentVolume } from './docker/workspace.ts'
import { SandboxDockerUnavailableError } from './errors.ts'
import {
  type DockerSandboxOptions,
  type DockerSessionOptions,
  NODE_IMAGE,
  resolveSettings,
  type Settings,
} from './options.ts'
import { checkEnv } from './session/command.ts'
import { DockerSandboxSession } from './session/docker-session.ts'
import { WorkspaceFiles } from './session/files.ts'

/** Creates sandbox sessions, each in a container of its own. Nothing contacts Docker until then. */
export class DockerSandbox implements SandboxProvider {
  readonly provider = 'docker'
  readonly #settings: Settings

  static node(options: DockerSandboxOptions = {}): DockerSandbox {
    return new DockerSandbox({ ...options, image: options.image ?? NODE_IMAGE })
  }

  static python(options: DockerSandboxOptions = {}): DockerSandbox {
    return new DockerSandbox({ ...options, image: options.image ?? 'python:3.13-bookworm' })
  }

  static deno(options: DockerSandboxOptions = {}): DockerSandbox {
    // The image keeps Deno's cache where the sandbox's user cannot write.
    const env = { DENO_DIR: '/tmp/deno', ...options.env }
    return new DockerSandbox({ ...options, env, image: options.image ?? 'denoland/deno:debian' })
  }

  constructor(options: DockerSandboxOptions = {}) {
    this.#settings = resolveSettings(options)
  }

  /** If any part of the set-up fails, all that it had created is removed. */
  async createSession(options: DockerSessionOptions = {}): Promise<DockerSandboxSession> {
    const settings = this.#settings
    const { id = randomUUID(), manifest = {}, metadata = {} } = options
    const workspace = options.workspace ?? settings.workspace ?? { mode: 'ephemeral' }
    const ports = portBindings(options.ports ?? [], settings.network)
    const env = checkEnv({ ...settings.env, ...manifest.env })

    const engine = await Engine.connect(settings)
    const [image] = await Promise.all([ensureImage(engine, settings), removeAbandoned(engine)])
    const volume = await openPersistentVolume(engine, workspace, settings.labels)
    const container = new SandboxContainer(engine, {
      settings,
      user: settings.user || unprivilegedUser(image.Config?.User),
      env,
      labels: {
        ...settings.labels,
        ...metadataLabels(metadata),
        ...ownerLabels(id, settings.lifecycle.ttlMs),
      },
      ports,
      volumeName: volume?.name,
    })
    const channel = new Channel(container, settings.workdir)
    const files = new WorkspaceFiles(channel, settings.limits)
    const remove = async (withVolume: boolean | undefined) => {
      await container.remove()
      if (withVolume) await volume?.remove()
    }

    let session: DockerSandboxSession | undefined
    try {
      const publishedPorts = await container.start()
      await connect(container, channel)
      await applyManifest(files, manifest, volume ? 'keep' : 'replace')
      const removeVolume = workspace.mode === 'persistent' && workspace.destroyOnSessionDestroy
      const parts = { id, settings, container, channel, files, publishedPorts }
      // A workspace that was there before is never removed by a set-up that failed.
      let withVolume = volume?.isNew
      session = new DockerSandboxSession({ ...parts, remove: () => remove(withVolume) })
      await settings.hooks.onSessionCreate?.({ sessionId: id })
      withVolume = Boolean(removeVolume)
      return session
    } catch (error) {
      channel.close(new Error('The sandbox could not be set up.'))
      // The first failure is the one to report.
      await (session?.destroy() ?? remove(volume?.isNew)).catch(() => {})
      throw error
    }
  }
}

/** Opens the first shells, and makes the workspace their user's. */
async function connect(container: SandboxContainer, channel: Channel): Promise<void> {
  await channel.connect().catch((error) => {
    throw error instanceof SandboxDockerUnavailableError ? error : container.unusableError(error)
  })
  const ids = await channel.ask('{ [ -O "$gr_root" ] || { id -u; id -g; }; }')
  const [uid, gid] = ids.split('\n')
  if (uid && gid) await container.chownWorkspace(Number(uid), Number(gid))
}

async function applyManifest(
  files: WorkspaceFiles,
  manifest: SandboxManifest,
  existing: 'keep' | 'replace',
): Promise<void> {
  for (const directory of manifest.directories ?? []) await files.makeDirectory(directory)
  for (const [path, content] of Object.entries(manifest.files ?? {})) {
    await files.write(path, typeof content === 'string' ? Buffer.from(content) : content, existing)
  }
}

function unprivilegedUser(imageUser = ''): string {
  return /^(root|0*)(:|$)/.test(imageUser) ? '1000:1000' : imageUser
}

function metadataLabels(metadata: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(metadata).map(([key, value]) => [`${LABELS.metadata}.${key}`, value]),
  )
}
