import type { ImageInspectInfo } from 'dockerode'
import { SandboxDockerCommandError, SandboxImageError } from '../errors.ts'
import type { Settings } from '../options.ts'
import type { Engine } from './engine.ts'

interface PullEvent {
  status?: string
  id?: string
  error?: string
  progressDetail?: { current?: number; total?: number }
}

/** Finds the image on the engine, pulling it first when the `pull` option says to. */
export async function ensureImage(engine: Engine, settings: Settings): Promise<ImageInspectInfo> {
  const { image, pull = 'missing' } = settings
  const inspect = () =>
    engine.requestUnless([404], `inspect the image ${image}`, () => engine.docker.getImage(image).inspect())

  let found = pull === 'always' ? undefined : await inspect()
  if (!found && pull !== 'never') {
    await pullImage(engine, settings)
    found = await inspect()
  }
  if (found) return found
  throw new SandboxImageError(
    `Docker does not have the image ${image}. Run "docker pull ${image}", or set pull to "missing".`,
  )
}

async function pullImage(engine: Engine, { image, onPullProgress }: Settings): Promise<void> {
  const failed = (cause: Error) =>
    new SandboxImageError(
      `Could not pull the image ${image}: ${cause.message.trim()}. Check its name and your connection; for a private image, run "docker pull ${image}" first.`,
      { cause },
    )
  const events = await engine
    .request(`pull ${image}`, () => engine.docker.pull(image))
    .catch((error) => {
      throw error instanceof SandboxDockerCommandError && error.cause instanceof Error
        ? failed(error.cause)
        : error
    })

  await new Promise<void>((resolve, reject) => {
    const onEvent = ({ status = '', id, error, progressDetail }: PullEvent) => {
      // A pull that fails midway still has status 200, and reports the failure as an event.
      if (error) return reject(failed(new Error(error)))
      const { current, total } = progressDetail ?? {}
      try {
        onPullProgress?.({ image, status, layer: id, currentBytes: current, totalBytes: total })
      } catch (error) {
        reject(error)
      }
    }
    engine.docker.modem.followProgress(
      events,
      (error) => (error ? reject(failed(error)) : resolve()),
      onEvent,
    )
  })
}
