import { once } from 'node:events'
import { createStudioClient, type StudioClient } from '@greenroom/studio-client'
import WebSocket from 'ws'
import { INSTRUCTIONS } from '../script.ts'
import { type Launch, ServerProcess } from '../server-process.ts'

/** What a no-code agent's model reads before the first turn: the start of the call, and the date. */
export const OPENING_MESSAGES = 3

export const DEFINITION: object = {
  instructions: `${INSTRUCTIONS} The caller dials from {{call.from}}.`,
  tools: [
    {
      name: 'find',
      description: 'Finds a booking',
      url: 'https://example.com/{id}',
      params: [{ name: 'id' }],
    },
  ],
  collect: { fields: [{ name: 'name' }, { name: 'reason' }] },
}

export const studio = (env?: Launch['env']): Launch => ({
  script: new URL('./server.mjs', import.meta.url),
  env,
})

export interface Running {
  process: ServerProcess
  url: string
  client: StudioClient
}

export async function withProcess<Result>(
  launch: Launch,
  use: (server: Running) => Promise<Result>,
): Promise<Result> {
  const process = await ServerProcess.launch(launch)
  try {
    const url = await process.listening()
    return await use({ process, url, client: createStudioClient({ baseUrl: url }) })
  } finally {
    await process.stop()
  }
}

export interface Line<Frame> {
  /** Sends a frame, if given one, and reads until `isLast` holds. */
  exchange(sent: object | undefined, isLast: (frame: Frame) => boolean): Promise<void>
  send(frame: object): void
  close(): Promise<unknown>
}

export async function openLine<Frame>(url: string, headers?: Record<string, string>): Promise<Line<Frame>> {
  const socket = new WebSocket(url.replace('http', 'ws'), { headers })
  const early: Frame[] = []
  const keep = (frame: Frame): void => void early.push(frame)
  let onFrame = keep
  socket.on('message', (data) => onFrame(JSON.parse(String(data))))
  await once(socket, 'open')
  const closed = once(socket, 'close')
  const send = (frame: object): void => socket.send(JSON.stringify(frame))
  return {
    send,
    exchange: (sent, isLast) =>
      new Promise((resolve, reject) => {
        onFrame = (frame) => {
          if (!isLast(frame)) return
          onFrame = keep
          resolve()
        }
        for (const frame of early.splice(0)) onFrame(frame)
        closed.then(
          ([code, reason]) => reject(new Error(`The socket closed with ${code}: ${reason}`)),
          reject,
        )
        if (sent) send(sent)
      }),
    close() {
      socket.close()
      return closed
    },
  }
}
