import type { CallEnd, CallSummary } from '@greenroom/studio-types'
import type { Tone } from '../ui/tone.ts'

export const END_REASONS: Record<CallEnd['reason'], string> = {
  caller_hung_up: 'The caller hung up',
  agent_hung_up: 'The agent hung up',
  supervisor_ended: 'A supervisor ended the call',
  timeout: 'The call timed out',
  drained: 'The gateway stopped',
  app_detached: 'The app left',
  error: 'The call failed',
}

export function callStatus({ ended }: CallSummary): { status: string; label: string; tone?: Tone } {
  if (!ended) return { status: 'running', label: 'Open' }
  if (ended.reason === 'error') return { status: 'failed', label: 'Failed' }
  return ended.ended_by === 'platform'
    ? { status: 'interrupted', label: 'Cut off' }
    : { status: 'ended', label: 'Ended' }
}

export function callTitle({ title }: CallSummary): string {
  return title || 'The caller said nothing'
}

export function callerOf({ started }: CallSummary): string {
  return (
    started.persona ?? started.caller?.name ?? started.from ?? (started.channel === 'web' ? 'Web' : 'Unknown')
  )
}
