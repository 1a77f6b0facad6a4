import Docker from 'dockerode'
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest'
import { DockerSandbox, type DockerSandboxOptions, type DockerSessionOptions } from '../src/index.ts'

export const BUSYBOX = 'greenroom-test:busybox'
export const DEBIAN = 'greenroom-test:debian'

/** The tests use only an engine that DOCKER_HOST names, never whichever one happens to be running. */
export const docker = new Docker()

async function hasTestEngine() {
  if (!process.env.DOCKER_HOST) return false
  const images = await Promise.allSettled([BUSYBOX, DEBIAN].map((image) => docker.getImage(image).inspect()))
  return images.every(({ status }) => status === 'fulfilled')
}

const available = await hasTestEngine()
if (!available) {
  const advice =
    'No Docker engine with the test images. Run ". .ci/docker.sh" as root on Debian to start one.'
  if (process.env.CI === 'true') throw new Error(advice)
  process.stderr.write(`Skipping sandbox tests. ${advice}\n`)
}

export const describeDocker = describe.skipIf(!available)

export const sandbox = (options: DockerSandboxOptions = {}) =>
  new DockerSandbox({ image: BUSYBOX, pull: 'never', ...options })

/** A session that is destroyed when the test ends. */
export async function openSession(options?: DockerSandboxOptions, sessionOptions?: DockerSessionOptions) {
  const session = await sandbox(options).createSession(sessionOptions)
  onTestFinished(() => session.destroy())
  return session
}

type Session = Awaited<ReturnType<typeof openSession>>

/** One session for all the tests of a suite. */
export function sharedSession(options?: DockerSandboxOptions, sessionOptions?: DockerSessionOptions) {
  let session: Session
  beforeAll(async () => {
    session = await sandbox(options).createSession(sessionOptions)
  })
  afterAll(() => session?.destroy())
  return () => session
}

export const shell = (script: string) => ({ command: 'sh', args: ['-c', script] })

export async function output(session: Session, script: string) {
  return (await session.exec(shell(script))).stdout
}

/** The command lines of the container's processes that contain `text`. */
export async function running(session: Session, text: string) {
  const lines = await output(session, `for p in /proc/[0-9]*; do tr '\\0' ' ' <$p/cmdline; echo; done`)
  return lines.split('\n').filter((line) => line.includes(text))
}

/** The containers and volumes that carry a label. */
export async function labelled(label: string) {
  const filters = { label: [label] }
  const containers = await docker.listContainers({ all: true, filters })
  const { Volumes } = await docker.listVolumes({ filters })
  return [...containers.map(({ Id }) => Id), ...(Volumes ?? []).map(({ Name }) => Name)]
}

export const eventually = <T>(read: () => T | Promise<T>) => expect.poll(read, { timeout: 20_000 })

export const named = (name: string, message: string | RegExp = '') => ({
  name,
  message: expect.stringMatching(message),
})
