// The stored format of runs and events. A list can never change, since rows of every age are read with it.
import type { JournalEvent } from '@greenroom/studio-types'
import { Layout, type Listed } from './layout.ts'

const usage: Listed = [
  'usage',
  new Layout(['inputTokens', 'outputTokens', 'totalTokens', 'cachedInputTokens', 'cacheCreationInputTokens']),
]
const model: Listed = ['model', new Layout(['provider', 'modelId'])]
const session: Listed = ['session', new Layout(['id', 'logStart'])]

export const RUN_LAYOUT: Layout = new Layout(
  ['kind', 'targetId', usage, 'spanCount', 'lastSeq', 'startedAt', 'endedAt', 'title', 'preview'],
  ['id', 'status', 'sessionId'],
)

const eventWith = (...fields: Listed[]): Layout => new Layout(['type', 'at', ...fields], ['seq', 'position'])

const ANY_EVENT = eventWith()
const EVENTS = new Map<JournalEvent['type'], Layout>([
  ['run_start', eventWith('kind', 'targetId', session, 'options')],
  ['turn_start', eventWith('turn', model, 'setup', 'messageCount', 'toolCount', 'documentCount')],
  ['turn_end', eventWith('turn', usage, 'finishReason', 'firstDeltaMs')],
  ['run_end', eventWith('status')],
  ['step_start', eventWith('stepName', 'stepOrder', 'attempt')],
  ['step_end', eventWith('stepName', 'stepOrder', 'attempt', 'status')],
])

export const eventLayout = (type: JournalEvent['type']): Layout => EVENTS.get(type) ?? ANY_EVENT
