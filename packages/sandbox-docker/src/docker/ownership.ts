import { readlinkSync } from 'node:fs'
import { hostname } from 'node:os'
import type { Engine } from './engine.ts'

export const LABELS = {
  session: 'greenroom.sandbox.session',
  workspace: 'greenroom.sandbox.workspace',
  host: 'greenroom.sandbox.owner.host',
  pid: 'greenroom.sandbox.owner.pid',
  expires: 'greenroom.sandbox.expires',
  metadata: 'greenroom.sandbox.metadata',
} as const

/** An expiry is stamped before set-up and the session's own clock starts after it, so a live owner gets this long. */
const EXPIRY_GRACE_MS = 5 * 60_000

/** Names the space in which this process's id means something: containers can share a host name. */
function processSpace(): string {
  return process.platform === 'linux' ? `${hostname()} ${readlinkSync('/proc/self/ns/pid')}` : hostname()
}

export function ownerLabels(sessionId: string, ttlMs: number | undefined): Record<string, string> {
  return {
    [LABELS.session]: sessionId,
    [LABELS.host]: processSpace(),
    [LABELS.pid]: String(process.pid),
    [LABELS.expires]: ttlMs === undefined ? 'never' : new Date(Date.now() + ttlMs).toISOString(),
  }
}

/**
 * Removes the containers that this machine created and whose owner is dead or whose time is up. A running
 * container removes itself when its owner dies, so this finds those that were paused or never started.
 */
export async function removeAbandoned(engine: Engine): Promise<void> {
  const containers = await engine.request('list containers', (abortSignal) =>
    engine.docker.listContainers({
      all: true,
      filters: { label: [LABELS.session, `${LABELS.host}=${processSpace()}`] },
      abortSignal,
    }),
  )
  const abandoned = containers.filter(
    ({ Labels }) =>
      isDead(Number(Labels[LABELS.pid])) ||
      Date.parse(Labels[LABELS.expires] ?? '') + EXPIRY_GRACE_MS < Date.now(),
  )
  // One that cannot be removed must not stop a new session. The next one tries again.
  await Promise.allSettled(abandoned.map(({ Id }) => removeContainer(engine, Id)))
}

/** Resolves when the container and its ephemeral workspace are gone. Named volumes stay. */
export async function removeContainer(engine: Engine, idOrName: string): Promise<void> {
  const container = engine.docker.getContainer(idOrName)
  // 409 means that the engine is already removing it.
  await engine.requestUnless([404, 409], 'remove the container', () =>
    container.remove({ force: true, v: true }),
  )
  await engine.requestUnless([404], 'finish removing the container', (abortSignal) =>
    container.wait({ condition: 'removed', abortSignal }),
  )
}

function isDead(pid: number): boolean {
  try {
    process.kill(pid, 0)
    return false
  } catch (error) {
    return error instanceof Error && 'code' in error && error.code === 'ESRCH'
  }
}
