export function percentile(values: ArrayLike<number>, fraction: number): number {
  const sorted = Float64Array.from(values).sort()
  return sorted[Math.max(0, Math.ceil(sorted.length * fraction) - 1)] ?? Number.NaN
}

export function median(values: number[]): number {
  return percentile(values, 0.5)
}

export async function timeMs(task: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await task()
  return performance.now() - start
}

/** Keeps `concurrency` tasks going while `more` holds, given how many have started. Gives that number. */
export async function load(
  concurrency: number,
  more: (started: number) => boolean,
  task: () => Promise<unknown>,
): Promise<number> {
  let started = 0
  async function work(): Promise<void> {
    while (more(started)) {
      started++
      await task()
    }
  }
  await Promise.all(Array.from({ length: concurrency }, work))
  return started
}

/**
 * Samples the subjects in turn, round after round, so that a noisy moment falls on them alike.
 * Gives, for each key of a sample, each subject's median.
 */
export async function inRounds<Subject extends { name: string }, Key extends string>(
  subjects: Subject[],
  rounds: number,
  sample: (subject: Subject) => Promise<Record<Key, number>>,
): Promise<(key: Key) => Record<string, number>> {
  const taken = subjects.map((subject) => ({ subject, samples: [] as Record<Key, number>[] }))
  for (let round = 0; round < rounds; round++) {
    for (const { subject, samples } of taken) samples.push(await sample(subject))
  }
  return (key) =>
    Object.fromEntries(
      taken.map(({ subject, samples }) => [subject.name, median(samples.map((each) => each[key]))]),
    )
}
