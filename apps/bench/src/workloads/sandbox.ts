import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { buffer } from 'node:stream/consumers'
import { DockerSandbox, type DockerSandboxSession } from '@greenroom/sandbox-docker'
import { inRounds, timeMs } from '../sampling.ts'
import type { Measure, Workload } from '../workload.ts'

const TEST_IMAGES = 'greenroom-test:busybox,greenroom-test:debian'
const SMALL = randomBytes(4096)
const LARGE = randomBytes(10 * 1024 * 1024)

/** One piece of work, done through a session and through the `docker` command. Each way checks its answer. */
interface Operation {
  name: string
  baseline: 'docker exec' | 'docker cp'
  ours(): Promise<boolean>
  theirs(): Promise<boolean>
}

export const sandbox: Workload = {
  summary: 'Small calls and a 10 MiB read in a Docker sandbox, against the docker command',
  async run({ quick }) {
    const images = process.env.BENCH_IMAGES ?? (process.env.DOCKER_HOST && TEST_IMAGES)
    if (!images) {
      console.error('Skipping sandbox. Source .ci/docker.sh, or list local images in BENCH_IMAGES.')
      return []
    }
    const measures: Measure[] = []
    for (const image of images.split(',')) {
      const manifest = { files: { large: LARGE } }
      const session = await new DockerSandbox({ image, pull: 'never' }).createSession({ manifest })
      try {
        for (const operation of operations(session))
          measures.push(await measure(operation, image, quick ? 3 : 25))
      } finally {
        await session.destroy()
      }
    }
    return measures
  },
}

async function measure(
  { name, baseline, ours, theirs }: Operation,
  image: string,
  rounds: number,
): Promise<Measure> {
  const subjects = [
    { name: 'Greenroom', task: ours },
    { name: baseline, task: theirs },
  ]
  const medians = await inRounds(subjects, rounds, async (subject) => ({
    ms: await timeMs(async () => {
      if (!(await subject.task())) throw new Error(`${subject.name} gave a wrong answer to ${name}.`)
    }),
  }))
  return {
    name: `sandbox ${name}, ${image}, ms`,
    figures: medians('ms'),
    goals: { [baseline]: { atMost: baseline === 'docker exec' ? 0.1 : 1 } },
  }
}

function operations(session: DockerSandboxSession): Operation[] {
  const { containerName, workdir } = session
  const exec = (args: string[], input?: Buffer) =>
    docker(['exec', ...(input ? ['-i'] : []), containerName, ...args], input)
  return [
    {
      name: 'echo',
      baseline: 'docker exec',
      ours: async () => (await session.exec({ command: 'echo', args: ['hi'] })).stdout === 'hi\n',
      theirs: async () => String(await exec(['echo', 'hi'])) === 'hi\n',
    },
    {
      // A write that fails throws, and the read that follows checks what was written.
      name: '4 KiB write',
      baseline: 'docker exec',
      ours: () => session.writeFile('written', SMALL).then(() => true),
      theirs: () => exec(['sh', '-c', 'cat >/tmp/written'], SMALL).then(() => true),
    },
    {
      name: '4 KiB read',
      baseline: 'docker exec',
      ours: async () => SMALL.equals(await session.readFile('written')),
      theirs: async () => SMALL.equals(await exec(['cat', '/tmp/written'])),
    },
    {
      name: 'listing',
      baseline: 'docker exec',
      ours: async () => (await session.listFiles()).length === 2,
      theirs: async () => (await exec(['ls', '-l', workdir])).includes('large'),
    },
    {
      name: '10 MiB read',
      baseline: 'docker cp',
      ours: async () => LARGE.equals(await session.readFile('large')),
      // The file follows the archive's one header block.
      theirs: async () => {
        const archive = await docker(['cp', `${containerName}:${workdir}/large`, '-'])
        return LARGE.equals(archive.subarray(512, 512 + LARGE.length))
      },
    },
  ]
}

async function docker(args: string[], input?: Buffer): Promise<Buffer> {
  const child = spawn('docker', args, { stdio: ['pipe', 'pipe', 'inherit'] })
  child.stdin.end(input)
  const [output, [exitCode]] = await Promise.all([buffer(child.stdout), once(child, 'close')])
  if (exitCode !== 0) throw new Error(`docker ${args[0]} ended with exit code ${exitCode}.`)
  return output
}
