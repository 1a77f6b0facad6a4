import type { CallEnd, Entry, JsonObject } from '@greenroom/studio-types'
import { addEntry, type CallLine } from '../../calls/call-lines.ts'
import type { Gateway } from '../../gateway/gateway.ts'

const NORMAL = 1000
const BROKEN = 1006
const REFUSED = 1008
const RESTARTING = 1012
const RETRY_MS = 1000
/** A gateway keeps a call for a minute without its caller. */
const MAX_RETRIES = 60

/** One call in text. It outlasts a restart or crash of the gateway, and what is said meanwhile is sent once it is back. */
export class TextCall {
  id: string | undefined = $state()
  lines: CallLine[] = $state([])
  collected: JsonObject = $state.raw({})
  status: 'connecting' | 'listening' | 'answering' | 'ended' = $state('connecting')
  reason: CallEnd['reason'] | undefined = $state()

  readonly #url: URL
  readonly #onspeech: (text: string) => void
  readonly #unsent: string[] = []
  #socket: WebSocket
  #seq = 0
  #retries = 0

  /** `onspeech` gets each whole thing that the agent says. */
  constructor(gateway: Gateway, query: { agent: string; from?: string }, onspeech: (text: string) => void) {
    this.#url = new URL(gateway.api.url('chat', { ...query, ...gateway.query }), location.href)
    this.#url.protocol = location.protocol.replace('http', 'ws')
    this.#onspeech = onspeech
    this.#socket = this.#connect()
  }

  say(text: string): void {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify({ text }))
    else this.#unsent.push(text)
  }

  hangUp(): void {
    if (this.status !== 'ended') this.reason = 'caller_hung_up'
    this.status = 'ended'
    this.#socket.close(NORMAL)
  }

  #connect(): WebSocket {
    if (this.id) this.#url.searchParams.set('call', this.id)
    const socket = new WebSocket(this.#url)
    socket.onopen = () => {
      this.#retries = 0
      this.status = 'listening'
      for (const text of this.#unsent.splice(0)) this.say(text)
    }
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data))
    socket.onclose = (event) => this.#closed(event)
    return socket
  }

  #receive(entry: Entry): void {
    if (!entry.ephemeral && entry.seq > 0) {
      if (entry.seq <= this.#seq) return
      this.#seq = entry.seq
    }
    this.id ??= entry.call ?? undefined
    addEntry(this.lines, entry)
    const { type, data } = entry
    if (type === 'state.changed') this.collected = data.state
    else if (type === 'turn.agent' || type === 'agent.announce') this.#onspeech(data.text)
    else if (type === 'turn.user') this.status = 'answering'
    else if (type === 'agent.listening') this.status = 'listening'
    else if (type === 'call.ended') {
      this.status = 'ended'
      this.reason = data.reason
    }
  }

  #closed({ code, reason }: CloseEvent): void {
    if (this.status === 'ended') return
    const isCut = code === RESTARTING || (code === BROKEN && this.id !== undefined)
    const returning = isCut || (this.#retries > 0 && code !== REFUSED)
    if (returning && this.#retries++ < MAX_RETRIES) {
      this.status = 'connecting'
      setTimeout(() => {
        if (this.status !== 'ended') this.#socket = this.#connect()
      }, RETRY_MS)
      return
    }
    this.status = 'ended'
    for (const text of this.#unsent.splice(0)) this.lines.push({ kind: 'user', text })
    this.lines.push({ kind: 'error', text: reason || 'The connection to the Studio was lost.' })
  }
}
