import type { Pause } from '@greenroom/studio-types'
import { isQuestion } from '@greenroom/studio-types/views'
import { createContext } from 'svelte'
import { Resource } from '../data/resource.svelte.ts'
import { gist } from '../format.ts'
import { loadPauses } from '../pauses/load.ts'
import { loadSignalItems } from '../steps/signal-items.ts'
import type { Studio } from '../studio.ts'

export interface InboxItem {
  id: string
  runId: string
  /** Who is waiting. */
  from: string
  title: string
  detail: string
  at: string
}

/** The oldest things that wait for a person. `more` says that later ones will show as these are settled. */
export type Inbox = Resource<{ items: InboxItem[]; more: boolean }>

export function createInbox(studio: Studio): Inbox {
  return new Resource(
    async (signal) => {
      const [{ pauses, more }, signals] = await Promise.all([
        loadPauses({ status: 'pending' }, signal),
        studio.has('steps') ? loadSignalItems(signal) : { items: [], more: false },
      ])
      const items = [...pauses.map((pause) => pauseItem(pause, studio)), ...signals.items]
      return { items: items.sort((a, b) => a.at.localeCompare(b.at)), more: more || signals.more }
    },
    { live: true, keep: true },
  )
}

function pauseItem(pause: Pause, studio: Studio): InboxItem {
  const { id, runId, requestedAt: at } = pause
  const words = isQuestion(pause)
    ? { title: 'Answer a question', detail: pause.questions.map(({ question }) => question).join(' ') }
    : { title: `Approve ${pause.toolName}`, detail: pause.reason ?? pause.args }
  return {
    id,
    runId,
    at,
    from: studio.agentName(pause.agentId),
    title: words.title,
    detail: gist(words.detail),
  }
}

export const [useInbox, provideInbox] = createContext<Inbox>()
