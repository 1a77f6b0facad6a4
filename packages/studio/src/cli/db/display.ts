import { Presets, SingleBar } from 'cli-progress'

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`

export type ShowProgress = (done: number, total: number, label: string) => void

/** Shows a bar on standard error while `work` goes on, if that is a terminal. */
export async function withProgressBar<Result>(
  work: (show: ShowProgress) => Promise<Result>,
): Promise<Result> {
  const format = '{bar} {percentage}% {label}'
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true }, Presets.shades_classic)
  try {
    bar.start(1, 0, { label: '' })
    return await work((done, total, label) => {
      bar.setTotal(total)
      bar.update(done, { label })
    })
  } finally {
    bar.stop()
  }
}
