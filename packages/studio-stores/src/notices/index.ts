import { EventEmitter } from 'node:events'
import type { Notices } from '@greenroom/studio-types'
import type { Driver, Line } from '../database/dialect.ts'
import { createBoard } from './board.ts'

/** Beyond this, notices that the database has not taken yet are dropped. */
const MAX_WAITING = 10_000

type Notice = [channel: string, payload: string]

/** Every channel shares one line, and the notices of a tick share one message. */
export function createNotices(driver: Driver): Notices {
  const { openLine } = driver
  if (!openLine) return { publish: () => undefined, subscribe: () => () => undefined }
  const listeners = new EventEmitter<Record<string, [payload?: string]>>().setMaxListeners(0)
  const waiting: Notice[] = []
  let isSending = false
  let line: Line | undefined

  const open = (): Line =>
    (line ??= openLine({
      onMessage(message) {
        for (const [channel, payload] of JSON.parse(message) as Notice[])
          listeners.emit(`on ${channel}`, payload)
      },
      onGap() {
        for (const name of listeners.eventNames()) listeners.emit(name)
      },
    }))

  async function send(): Promise<void> {
    while (waiting.length > 0) await open().send(JSON.stringify(waiting.splice(0)))
    isSending = false
  }

  return {
    board: createBoard(driver),
    publish(channel, payload) {
      if (waiting.length < MAX_WAITING) waiting.push([channel, payload])
      if (!isSending) setImmediate(send)
      isSending = true
    },
    subscribe(channel, listener) {
      open()
      // The prefix keeps a channel's name from meaning something to the emitter, as `error` would.
      listeners.on(`on ${channel}`, listener)
      return () => void listeners.off(`on ${channel}`, listener)
    },
  }
}
