import { AgentBuilder, type CompletionModel, createTool, type Message } from '@greenroom/agent-core'
import { type Entry, type Persona, toErrorInfo, userMessage } from '@greenroom/studio-types'
import type { Line } from '../calls/call.ts'
import type { Conversation } from '../calls/conversation.ts'

const DEFAULT_MAX_TURNS = 12
/** An agent that waits for an approval would otherwise keep the call open for good. */
const LONGEST_CALL_MS = 10 * 60_000

function instructionsOf({ goal, style, facts }: Persona): string {
  return [
    'You play a person who has called a business. The messages that you get are what its agent says. Reply with only your next words, a sentence or two, as the caller. Never act as the agent.',
    `<goal>\n${goal}\n</goal>`,
    style && `<style>\n${style}\n</style>`,
    facts && `<facts>\n${facts}\n</facts>\nGive a fact only when it is asked for, and invent none.`,
    'Call hang_up once your goal is met, or plainly cannot be.',
  ]
    .filter(Boolean)
    .join('\n\n')
}

/** The caller's end of a call that a model makes. */
export class PersonaLine implements Line {
  readonly #persona: Persona
  readonly #model: CompletionModel
  readonly #over = new AbortController()
  #agentSaid: string[] = []
  #hasFailed = false
  #onListening: () => void = () => {}
  #listening = this.#nextListening()

  constructor(persona: Persona, model: CompletionModel) {
    this.#persona = persona
    this.#model = model
  }

  send({ type, data }: Entry): void {
    if (type === 'turn.agent') this.#agentSaid.push(data.text)
    if (type === 'error') this.#hasFailed = true
    if (type === 'agent.listening') this.#onListening()
  }

  close(): void {
    this.#over.abort()
    this.#onListening()
  }

  /** Resolves once the call has ended. A failure on either side ends it, and is in its log. */
  async play(conversation: Conversation): Promise<void> {
    const { call } = conversation
    const deadline = setTimeout(() => call.endQuietly('timeout', 'platform'), LONGEST_CALL_MS).unref()
    try {
      const hasHungUp = await this.#talk(conversation)
      if (this.#hasFailed) await call.end('error', 'platform')
      else await (hasHungUp ? call.end('caller_hung_up', 'caller') : call.end('timeout', 'platform'))
    } catch (error) {
      const message = `The persona failed. ${toErrorInfo(error).message}`
      if (call.isOpen) call.emit('error', { code: 'persona_failed', message, recoverable: false })
      await call.end('error', 'platform')
    } finally {
      clearTimeout(deadline)
    }
  }

  /** Gives whether the caller hung up, rather than ran out of turns. */
  async #talk(conversation: Conversation): Promise<boolean> {
    const { signal } = this.#over
    let hasHungUp = false
    const hangUp = createTool({
      name: 'hang_up',
      description: 'Ends the call.',
      execute() {
        hasHungUp = true
      },
    })
    const caller = new AgentBuilder('persona', this.#model)
      .instructions(instructionsOf(this.#persona))
      .tools([{ ...hangUp, final: true }])
      .build()
    const history: Message[] = []
    for (let left = this.#persona.max_turns ?? DEFAULT_MAX_TURNS; ; left--) {
      await this.#listening
      if (hasHungUp || left === 0 || signal.aborted || this.#hasFailed) return hasHungUp
      history.push(
        userMessage(this.#agentSaid.splice(0).join('\n') || '(The agent says nothing, and waits for you.)'),
      )
      const { output: text } = await caller.prompt(history).withSignal(signal).send()
      if (!text.trim()) return true
      history.push({ role: 'assistant', content: [{ type: 'text', text }] })
      this.#listening = this.#nextListening()
      conversation.hear(text)
    }
  }

  #nextListening(): Promise<void> {
    return new Promise((resolve) => {
      this.#onListening = resolve
      if (this.#over.signal.aborted) resolve()
    })
  }
}
