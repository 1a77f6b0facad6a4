import { SandboxError, type SandboxWorkspace } from '@greenroom/studio-types'
import type { Engine } from './engine.ts'
import { LABELS } from './ownership.ts'

/** The named volume behind a persistent workspace. */
export interface PersistentVolume {
  name: string
  /** False when an earlier session created it. */
  isNew: boolean
  remove(): Promise<void>
}

/** Finds or creates the volume. An ephemeral workspace has none: its volume is part of the container. */
export async function openPersistentVolume(
  engine: Engine,
  workspace: SandboxWorkspace,
  labels: Record<string, string> = {},
): Promise<PersistentVolume | undefined> {
  if (workspace.mode !== 'persistent') return undefined
  const { id } = workspace
  if (!/^[\w.-]{1,128}$/.test(id ?? '')) {
    throw new SandboxError(
      `A workspace id is 1 to 128 letters, digits, dots, dashes and underscores, not ${JSON.stringify(id)}.`,
    )
  }

  const name = `greenroom-workspace-${id}`
  const volume = engine.docker.getVolume(name)
  const existing = await engine.requestUnless([404], 'inspect the workspace', () => volume.inspect())
  if (!existing) {
    await engine.request('create the workspace', () =>
      engine.docker.createVolume({ Name: name, Labels: { ...labels, [LABELS.workspace]: id } }),
    )
  } else if (existing.Labels?.[LABELS.workspace] !== id) {
    throw new SandboxError(`The volume ${name} was not created by a sandbox. Choose another workspace id.`)
  }

  // 409 means that another session still uses it.
  const remove = () => engine.requestUnless([404, 409], 'remove the workspace', () => volume.remove())
  return { name, isNew: !existing, remove }
}
