import type { StudioSession, StudioSessionSummary } from '@greenroom/studio-types'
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
  /** A long session is megabytes, so the transcript starts from the same answer when that is recent enough. */
  let opening: Promise<StudioSession> | undefined
  const load = (signal: AbortSignal) => api.getSession({ sessionId }, { signal })
  const session = new Resource<StudioSessionSummary>((signal) => {
    opening = load(signal)
    return opening
  })
  const runs = new Resource(async (signal) => (await api.listRuns({ sessionId }, { signal })).runs, {
    live: true,
  })
  const transcript = new LiveTranscript(runs, async (latest, signal) => {
    const known = await opening?.catch(() => undefined)
    opening = undefined
    const isCurrent = known?.lastRun?.id === latest.id && known.lastRun.status === latest.status
    return (isCurrent ? known : await load(signal)).transcript
  })
  return { session, transcript, refresh: runs.refresh }
}
