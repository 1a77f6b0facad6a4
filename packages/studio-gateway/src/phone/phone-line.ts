import { setTimeout as sleep } from 'node:timers/promises'
import { TextBuffer } from '@greenroom/agent-core/engine'
import type { AgentSettings, Entry, Socket } from '@greenroom/studio-types'
import { Pronouncer, type SpokenPiece } from '@greenroom/studio-types'
import type { Line } from '../calls/call.ts'
import type { Heard } from '../calls/interruption.ts'
import { heardOf, type Said } from './heard.ts'

/** A little slower than people speak. The carrier does not say when it has finished. */
const MS_PER_CHARACTER = 75
const LONGEST_GOODBYE_MS = 20_000
/** Silence would sound like a dead line. */
const APOLOGY = 'Sorry, something went wrong. Could you say that again?'

/** Turns a call's entries into the frames that a carrier speaks. */
export class PhoneLine implements Line {
  /** Resolves once the socket is closed from either side. */
  readonly closed: Promise<void>
  readonly #socket: Socket
  readonly #pronouncer: Pronouncer
  readonly #silence = new AbortController()
  /** All that has gone to the carrier since it was last silent and the caller spoke. */
  #said: { written: TextBuffer; spoken?: string; speechId: string | undefined }[] = []
  /** The speech that has begun and not ended. */
  #speechId: string | undefined
  #speakingUntil = 0
  readonly #onClosed: () => void

  constructor(socket: Socket, lexicon: AgentSettings['lexicon']) {
    this.#socket = socket
    this.#pronouncer = new Pronouncer(lexicon?.said)
    const { promise, resolve } = Promise.withResolvers<void>()
    this.closed = promise
    this.#onClosed = resolve
  }

  send({ type, data }: Entry): void {
    if (type === 'agent.delta') {
      this.#speechId = data.speech_id
      this.#say(data.text, false)
    } else if (type === 'turn.agent' || type === 'agent.listening') this.#finishSpeech()
    else if (type === 'turn.user' && this.#speakingUntil < Date.now()) this.#said = []
    else if (type === 'agent.announce' || type === 'error') {
      this.#finishSpeech()
      this.#say(type === 'error' ? APOLOGY : data.text, true)
    }
  }

  /** The caller has cut in, and the carrier has dropped what it had not yet spoken. */
  interrupt(utterance: string): [speeches: string[], heard: Heard] {
    const said = this.#said.map(({ written, spoken, speechId }): Said => {
      const text = written.toString()
      return { written: text, spoken: spoken ?? text, speechId }
    })
    this.#pronouncer.push('', true)
    this.#said = []
    this.#speechId = undefined
    this.#speakingUntil = 0
    return [said.flatMap(({ speechId }) => speechId ?? []), heardOf(said, utterance)]
  }

  /** Lets the last words be spoken first. The carrier then asks the `after` route what to do. */
  close(why: 'ended' | 'moved'): void {
    this.#finishSpeech()
    const left = Math.min(this.#speakingUntil - Date.now(), LONGEST_GOODBYE_MS)
    void sleep(Math.max(left, 0), undefined, { signal: this.#silence.signal })
      .catch(() => undefined)
      .then(() => {
        this.#socket.send({ type: 'end', handoffData: JSON.stringify({ reason: why }) })
        this.#onClosed()
      })
  }

  /** There is nobody, or no time, to finish speaking to. */
  cutShort(): void {
    this.#silence.abort()
  }

  #finishSpeech(): void {
    if (this.#speechId !== undefined) this.#say('', true)
    this.#speechId = undefined
  }

  /** Text that is spoken as it is written joins the piece before it. */
  #note({ written, spoken }: SpokenPiece): void {
    const speechId = this.#speechId
    const last = this.#said.at(-1)
    const respelt = spoken === written ? undefined : spoken
    if (last && last.speechId === speechId && (last.spoken ?? respelt) === undefined)
      last.written.append(written)
    else this.#said.push({ written: new TextBuffer().append(written), spoken: respelt, speechId })
  }

  #say(text: string, last: boolean): void {
    let token = ''
    for (const piece of this.#pronouncer.push(text, last)) {
      this.#note(piece)
      token += piece.spoken
    }
    if (!token && !last) return
    this.#socket.send({ type: 'text', token, last })
    this.#speakingUntil = Math.max(this.#speakingUntil, Date.now()) + token.length * MS_PER_CHARACTER
  }
}
