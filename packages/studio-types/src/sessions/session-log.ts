import { textOf, toolCallsOf } from '../agents/content.ts'
import type { JournalEvent } from '../journal/events.ts'
import type { JsonObject } from '../json.ts'
import { isQuestion } from '../pauses/resolve.ts'
import type { RunRecord } from '../runs/store.ts'
import type { AgentRunStreamEvent } from '../runs/stream.ts'
import type { LogLevel, StudioSessionLogEntry } from './logs.ts'
import type { SessionRecord } from './store.ts'

type Line = [
  level: LogLevel,
  category: StudioSessionLogEntry['category'],
  event: string,
  message: string,
  metadata?: JsonObject,
]

/**
 * Numbers the logs of one run. Logs are not stored but derived, so a change to how many lines an event
 * gives would renumber those that users already have.
 */
export class SessionLog {
  readonly #sessionId: string
  readonly #runId: string
  next: number

  constructor(sessionId: string, runId: string, start: number) {
    this.#sessionId = sessionId
    this.#runId = runId
    this.next = start
  }

  /** `run` is the row of the event's own run, which may be nested. */
  entriesFor(event: JournalEvent, run: RunRecord): AgentRunStreamEvent[] {
    const timestamp = new Date(event.at).toISOString()
    const lines = run.id === this.#runId || 'pause' in event ? linesOf(event, run) : childLinesOf(event, run)
    return lines.map((line) => ({
      type: 'session_log',
      log: toEntry(line, this.#sessionId, this.next++, timestamp, this.#runId),
    }))
  }
}

/** Log 0 of every session. */
export function sessionCreatedLog({ id, agentId, createdAt }: SessionRecord): StudioSessionLogEntry {
  return toEntry(
    ['info', 'session', 'session.created', 'Session created', { agentId }],
    id,
    0,
    new Date(createdAt).toISOString(),
  )
}

function toEntry(
  [level, category, event, message, metadata]: Line,
  sessionId: string,
  sequence: number,
  timestamp: string,
  runId?: string,
): StudioSessionLogEntry {
  return {
    id: `${sessionId}:${sequence}`,
    sessionId,
    runId,
    sequence,
    timestamp,
    level,
    category,
    event,
    message,
    metadata,
  }
}

function linesOf(event: JournalEvent, run: RunRecord): Line[] {
  switch (event.type) {
    case 'run_start': {
      const agentId = run.targetId
      const messageCount = event.position
      const message = event.message && { role: event.message.role, textLength: textOf(event.message).length }
      return [
        [
          'info',
          'api',
          'run.received',
          'Run received',
          { agentId, message, metadataKeys: Object.keys(run.metadata ?? {}) },
        ],
        ['info', 'run', 'run.started', 'Run started', { agentId, existingMessageCount: messageCount }],
        ['debug', 'memory', 'memory.loaded', 'History loaded', { messageCount }],
      ]
    }
    case 'warning':
      return [['warn', 'model', 'model.warning', event.warning.message, event.warning]]
    case 'turn_start':
      return [
        [
          'debug',
          'prompt',
          'prompt.prepared',
          'Prompt prepared',
          { turn: event.turn, historyCount: (event.sentCount ?? event.messageCount) - 1 },
        ],
      ]
    case 'turn_end': {
      const { turn, usage, message } = event
      const lines: Line[] = [
        [
          'debug',
          'model',
          'model.turn.completed',
          'Model call ended',
          { turn, contentCount: message.content.length, usage: event.reportFollows ? undefined : usage },
        ],
      ]
      for (const { id: callId, function: call } of toolCallsOf(message)) {
        const argumentLength = JSON.stringify(call.arguments).length
        lines.push([
          'info',
          'tool',
          'tool.called',
          'Tool called',
          { turn, toolName: call.name, callId, argumentLength },
        ])
      }
      return lines
    }
    case 'tool_end': {
      const { turn, toolName, callId, error } = event
      const metadata = {
        turn,
        toolName,
        callId,
        resultLength: textOf(event.message).length,
        error: error?.name,
      }
      return [
        [
          error ? 'warn' : 'info',
          'tool',
          'tool.completed',
          error ? 'Tool failed' : 'Tool completed',
          metadata,
        ],
      ]
    }
    case 'guardrail': {
      const { policyId, guardrailId, boundary, action, applied } = event.decision
      return applied
        ? [
            [
              'warn',
              'run',
              'guardrail.applied',
              'Guardrail applied',
              { policyId, guardrailId, boundary, action },
            ],
          ]
        : []
    }
    case 'pause_start':
    case 'pause_end': {
      const { pause } = event
      const { id, status, toolName, callId } = pause
      const level = ['pending', 'approved', 'answered'].includes(status) ? 'info' : 'warn'
      const outcome = status === 'pending' ? 'requested' : status
      if (isQuestion(pause)) {
        return [
          [
            level,
            'question',
            `question.${outcome}`,
            `Question ${outcome}`,
            { questionId: id, toolName, callId, status },
          ],
        ]
      }
      const name = status === 'pending' ? 'approval.requested' : 'approval.resolved'
      return [[level, 'approval', name, `Approval ${outcome}`, { approvalId: id, toolName, callId, status }]]
    }
    case 'run_pause':
      return [['info', 'run', 'run.paused', 'Run paused']]
    case 'run_resume':
      return [['info', 'run', 'run.resumed', 'Run resumed']]
    case 'run_end': {
      const { status, error } = event
      // An error's message can quote the prompt.
      const metadata = {
        durationMs: event.at - run.startedAt,
        usage: run.usage,
        error: error && { name: error.name, code: error.code },
      }
      return [[END_LEVELS[status], 'run', `run.${status}`, `Run ${status}`, metadata]]
    }
    default:
      return []
  }
}

const END_LEVELS = { completed: 'info', cancelled: 'info', interrupted: 'warn', failed: 'error' } as const

function childLinesOf(event: JournalEvent, run: RunRecord): Line[] {
  const child = { agentId: run.targetId, childRunId: run.id }
  switch (event.type) {
    case 'turn_start':
      return [
        [
          'debug',
          'run',
          'child_agent.turn_started',
          'Sub-agent turn started',
          { ...child, childTurn: event.turn },
        ],
      ]
    case 'tool_start':
      return [
        [
          'debug',
          'tool',
          'child_tool.called',
          'Sub-agent tool called',
          { ...child, toolName: event.toolName },
        ],
      ]
    case 'tool_end':
      return [
        [
          'debug',
          'tool',
          'child_tool.completed',
          'Sub-agent tool completed',
          { ...child, toolName: event.toolName },
        ],
      ]
    case 'run_end':
      return [
        [
          event.error ? 'error' : 'debug',
          'run',
          `child_agent.${event.status}`,
          `Sub-agent ${event.status}`,
          { ...child, usage: run.usage },
        ],
      ]
    default:
      return []
  }
}
