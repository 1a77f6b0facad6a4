import type { Usage } from '../server-process.ts'

/** Tells the driver where this server listens, answers its questions, and closes when it leaves. */
export function announce(url: string, close: () => Promise<unknown>): void {
  process.on('message', (question) => {
    if (question === 'collect') globalThis.gc?.()
    const { rss, heapUsed } = process.memoryUsage()
    const { user, system } = process.cpuUsage()
    const usage: Usage = { rss, heapUsed, cpuMs: (user + system) / 1000 }
    process.send?.(usage)
  })
  process.once('disconnect', () => close().then(() => process.exit()))
  process.send?.(url)
}
