export type Tone = 'neutral' | 'success' | 'info' | 'warning' | 'danger' | 'violet'

const STATUSES: [Tone, string[]][] = [
  [
    'success',
    ['completed', 'success', 'succeeded', 'approved', 'answered', 'pass', 'passed', 'ok', 'connected'],
  ],
  ['info', ['running', 'starting', 'connecting']],
  ['warning', ['paused', 'pending', 'waiting', 'interrupted', 'invalid', 'warn']],
  ['danger', ['failed', 'fail', 'error', 'rejected', 'timed_out']],
]

export function statusTone(status: string): Tone {
  return STATUSES.find(([, statuses]) => statuses.includes(status))?.[0] ?? 'neutral'
}
