import type { RequestSetup } from '../agents/completion.ts'
import type { Message } from '../agents/message.ts'
import type { MemoryLoaded, Retrieved } from '../journal/events.ts'

// The loop builds a request with these, and a trace builds it again with them, so the two cannot differ.

export function withRetrieved(setup: RequestSetup, retrieved: Retrieved | undefined): RequestSetup {
  if (!retrieved) return setup
  const isNew = ({ name }: { name: string }): boolean => !setup.tools.some((tool) => tool.name === name)
  return {
    ...setup,
    documents: [...setup.documents, ...retrieved.documents],
    tools: [...setup.tools, ...retrieved.tools.filter(isNew).map(({ score, ...tool }) => tool)],
  }
}

/** The thread with what memory gave in place of the messages before the prompt. */
export function withRecalled(thread: Message[], loaded: MemoryLoaded | undefined): Message[] {
  if (!loaded) return thread
  return loaded.history
    .flatMap((part) => (Array.isArray(part) ? thread.slice(...part) : part))
    .concat(thread.slice(loaded.replaces))
}
