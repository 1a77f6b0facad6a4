import {
  type CompletionRequest,
  type ErrorInfo,
  internalCallId,
  isQuestion,
  type JournalEvent,
  type JournalEventOf,
  knownCost,
  toolCallsOf,
} from '@greenroom/studio-types'
import type { Attributes, Context, Span, SpanKind, Tracer } from '@opentelemetry/api'
import type { RunScope } from '../journal/run-scope.ts'
import type { Tool } from '../tools/tool.ts'
import * as genAi from './gen-ai.ts'
import { type OpenTelemetry, openTelemetry } from './otel.ts'

const RUN = 'run'

/** The key of a run's model call. A tool call's key is its internal id, and a stage's is its path. */
export const MODEL_CALL = 'model'

/**
 * Turns a journal's events into spans as they are recorded. A span cannot wait in a database, so a run that
 * pauses ends its spans, and opens others when it goes on.
 */
export class RunTracer {
  readonly #otel: OpenTelemetry
  readonly #tracer: Tracer
  /** Of the caller, or of the request that started or woke the run. */
  readonly #outer: Context
  readonly #hasContent = genAi.capturesContent()
  readonly #open = new Map<RunScope, Map<string, Span>>()

  /** Gives nothing unless the host has a tracer provider. */
  static create(): RunTracer | undefined {
    const otel = openTelemetry()
    return otel && new RunTracer(otel)
  }

  constructor(otel: OpenTelemetry) {
    this.#otel = otel
    this.#tracer = otel.trace.getTracer('greenroom')
    this.#outer = otel.context.active()
  }

  /** Runs `work` with a span active, so that what the host traces inside it nests there. */
  within<Value>(scope: RunScope, key: string | undefined, work: () => Value): Value {
    return this.#otel.context.with(this.#contextOf(scope, key), work)
  }

  describe(scope: RunScope, request: CompletionRequest): void {
    const span = this.#open.get(scope)?.get(MODEL_CALL)?.setAttributes(genAi.requestAttributes(request))
    this.#capture(span, () => genAi.content.request(request))
  }

  describeTool(scope: RunScope, key: string, tool: Tool): void {
    this.#open.get(scope)?.get(key)?.setAttributes(genAi.toolAttributes(tool))
  }

  record(scope: RunScope, event: JournalEvent): void {
    const spans = this.#open.get(scope)
    switch (event.type) {
      case 'run_start':
      case 'run_resume':
        this.#startRun(scope)
        return
      case 'turn_start':
        this.#start(scope, MODEL_CALL, genAi.modelSpan(event.model), RUN, this.#otel.SpanKind.CLIENT)
        return
      case 'turn_end': {
        const span = spans?.get(MODEL_CALL)?.setAttributes(genAi.replyAttributes(event))
        this.#capture(span, () => genAi.content.reply(event.message))
        // What cut a call short is known only as its run ends.
        if (event.reportFollows || event.message.partial) return
        span?.setAttributes(genAi.outcomeAttributes(event))
        this.#end(scope, MODEL_CALL)
        return
      }
      case 'turn_report': {
        const { name, attributes } = genAi.modelSpan(event.model)
        spans
          ?.get(MODEL_CALL)
          ?.updateName(name)
          .setAttributes({ ...attributes, ...genAi.outcomeAttributes(event) })
        this.#end(scope, MODEL_CALL, undefined, scope.last('turn_end')?.at)
        return
      }
      case 'tool_start':
        this.#startTool(scope, event)
        return
      case 'tool_end': {
        const key = internalCallId(event.turn, event.callId)
        this.#capture(spans?.get(key) ?? this.#startTool(scope, event), () =>
          genAi.content.result(event.message),
        )
        this.#end(scope, key, event.error)
        return
      }
      case 'stage_start':
        this.#startStage(scope, event)
        return
      case 'stage_end':
        this.#end(scope, event.path, event.error)
        return
      case 'pause_start':
      case 'pause_end': {
        const { pause } = event
        const name = `greenroom.${isQuestion(pause) ? 'question' : 'approval'}`
        spans?.get(RUN)?.addEvent(name, { id: pause.id, tool: pause.toolName, status: pause.status })
        return
      }
      case 'run_pause':
        this.#endRun(scope)
        return
      case 'run_end':
        this.#endRun(scope, event.status === 'cancelled' ? undefined : event.error)
        return
    }
  }

  #startRun(scope: RunScope): void {
    const { start, journal } = scope
    if (!start || this.#open.has(scope)) return
    const parent = start.parent && scope !== journal.root ? journal.scope(start.parent.id) : undefined
    const { name, attributes } = genAi.runSpan(start)
    const context = parent ? this.#contextOf(parent, start.parent?.key) : this.#outer
    const span = this.#tracer.startSpan(
      name,
      { attributes: { ...attributes, ...conversationOf(scope) } },
      context,
    )
    this.#open.set(scope, new Map([[RUN, span]]))
  }

  #endRun(scope: RunScope, error?: ErrorInfo): void {
    const spans = this.#open.get(scope)
    const run = scope.journal.view.record(scope.id)
    if (!spans || !run) return
    spans.get(RUN)?.setAttribute('greenroom.run.status', run.status)
    if (scope.hasEnded) spans.get(RUN)?.setAttributes(genAi.usageAttributes(run.usage, knownCost(run)))
    for (const key of [...spans.keys()].reverse()) this.#end(scope, key, error)
    this.#open.delete(scope)
  }

  #startTool(scope: RunScope, event: JournalEventOf<'tool_start' | 'tool_end'>): Span | undefined {
    const { turn, callId, toolName } = event
    const span = this.#start(
      scope,
      internalCallId(turn, callId),
      genAi.toolSpan(toolName, callId, scope.start?.targetId),
    )
    this.#capture(span, () => {
      const reply = scope.last('turn_end')?.message
      const call = reply && toolCallsOf(reply).find(({ id }) => id === callId)
      return genAi.content.arguments(
        ('args' in event && event.args) || call?.function.arguments || scope.start?.input,
      )
    })
    return span
  }

  #startStage(
    scope: RunScope,
    { path, node, parent, attempt }: JournalEventOf<'stage_start'>,
  ): Span | undefined {
    const attributes = {
      'greenroom.stage.path': path,
      'greenroom.stage.kind': node.kind,
      'greenroom.stage.attempt': attempt,
    }
    return this.#start(scope, path, { name: `stage ${node.label}`, attributes }, parent)
  }

  #start(
    scope: RunScope,
    key: string,
    { name, attributes }: genAi.SpanStart,
    parent?: string,
    kind?: SpanKind,
  ): Span | undefined {
    const spans = this.#open.get(scope)
    const options = { kind, attributes: { ...attributes, ...conversationOf(scope) } }
    return spans?.set(key, this.#tracer.startSpan(name, options, this.#contextOf(scope, parent))).get(key)
  }

  #end(scope: RunScope, key: string, error?: ErrorInfo, at?: number): void {
    const spans = this.#open.get(scope)
    const span = spans?.get(key)
    if (error) {
      span?.setAttribute('error.type', error.code ?? error.name)
      span?.setStatus({
        code: this.#otel.SpanStatusCode.ERROR,
        message: this.#hasContent ? error.message : undefined,
      })
    }
    span?.end(at === undefined ? undefined : new Date(at))
    spans?.delete(key)
  }

  #contextOf(scope: RunScope, key = RUN): Context {
    const spans = this.#open.get(scope)
    const span = spans?.get(key) ?? this.#reopen(scope, key) ?? spans?.get(RUN)
    return span ? this.#otel.trace.setSpan(this.#outer, span) : this.#outer
  }

  /** A call or a stage that paused goes on with no new event. */
  #reopen(scope: RunScope, key: string): Span | undefined {
    const last = scope.events.findLast((event) =>
      'callId' in event
        ? internalCallId(event.turn, event.callId) === key
        : 'path' in event && event.path === key,
    )
    if (last?.type === 'tool_start') return this.#startTool(scope, last)
    return last?.type === 'stage_start' ? this.#startStage(scope, last) : undefined
  }

  #capture(span: Span | undefined, attributes: () => Attributes): void {
    if (this.#hasContent && span?.isRecording()) span.setAttributes(attributes())
  }
}

function conversationOf({ journal }: RunScope): Attributes {
  const { session, options } = journal.root.start ?? {}
  return genAi.conversationAttributes(session?.id ?? options?.memory?.sessionId ?? options?.trace?.sessionId)
}
