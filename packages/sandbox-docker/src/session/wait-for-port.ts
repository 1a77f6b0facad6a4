import { setTimeout as sleep } from 'node:timers/promises'
import { SandboxTimeoutError, type SandboxWaitOptions } from '@greenroom/studio-types'
import type { Channel } from '../channel/channel.ts'
import { checkInteger } from '../check-number.ts'

const LISTENING = '0A'
/** 127.x.x.x, its IPv6 form and ::1, as the kernel prints them. */
const LOOPBACK = /^(.{6}7F|0{16}FFFF0000.{6}7F|0{24}01000000):/

/**
 * Waits until a server listens on a container port where the host can reach it. Connecting from the host
 * would prove nothing, as Docker's proxy accepts connections whether or not anything is behind it.
 */
export async function waitForPort(
  channel: Channel,
  port: number,
  { timeoutMs = 30_000, intervalMs = 250, signal }: SandboxWaitOptions,
): Promise<void> {
  const deadline = performance.now() + checkInteger('timeoutMs', timeoutMs)
  checkInteger('intervalMs', intervalMs)
  for (;;) {
    signal?.throwIfAborted()
    const addresses = listeningAddresses(await channel.ask('cat /proc/net/tcp /proc/net/tcp6'), port)
    if (addresses.some((address) => !LOOPBACK.test(address))) return

    const remaining = deadline - performance.now()
    if (remaining <= 0) {
      throw new SandboxTimeoutError(
        addresses.length > 0
          ? `The server on port ${port} listens on the sandbox's own loopback address, which the host cannot reach. Make it listen on 0.0.0.0.`
          : `Nothing listened on port ${port} within ${timeoutMs} ms. Check the process's logs.`,
      )
    }
    await sleep(Math.min(intervalMs, remaining), undefined, { signal })
  }
}

function listeningAddresses(table: string, port: number): string[] {
  return table.split('\n').flatMap((line) => {
    const [, address = '', , state] = line.trim().split(/\s+/)
    return state === LISTENING && Number.parseInt(address.slice(-4), 16) === port ? [address] : []
  })
}
