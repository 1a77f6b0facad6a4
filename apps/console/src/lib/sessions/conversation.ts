import type { StudioSessionSummary } from '@greenroom/studio-types'
import { api } from '../api.ts'
import { Resource } from '../data/resource.svelte.ts'
import { LiveTranscript } from '../transcript/live-transcript.svelte.ts'

export interface Conversation {
  session: Resource<StudioSessionSummary>
  transcript: LiveTranscript
  /** Looks for a new run now. */
  refresh(): Promise<void>
}

/** A session and its live transcript. Call it while a component initialises. */
export function openConversation(sessionId: string): Conversation {
  const session = new Resource<StudioSessionSummary>((signal) => api.getSession({ sessionId }, { signal }))
  const runs = new Resource(async (signal) => (await api.listRuns({ sessionId }, { signal })).runs, {
    live: true,
  })
  const transcript = new LiveTranscript(
    runs,
    async (signal) => (await api.getSession({ sessionId }, { signal })).transcript,
  )
  return { session, transcript, refresh: runs.refresh }
}
