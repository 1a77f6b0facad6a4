import BookOpen from '@lucide/svelte/icons/book-open'
import Bot from '@lucide/svelte/icons/bot'
import CirclePause from '@lucide/svelte/icons/circle-pause'
import Shield from '@lucide/svelte/icons/shield'
import Sparkles from '@lucide/svelte/icons/sparkles'
import SquareFunction from '@lucide/svelte/icons/square-function'
import Waypoints from '@lucide/svelte/icons/waypoints'
import Workflow from '@lucide/svelte/icons/workflow'
import Wrench from '@lucide/svelte/icons/wrench'
import type { Component } from 'svelte'
import type { Tone } from '../ui/tone.ts'
import type { Span } from './span-tree.ts'

const KINDS: Partial<Record<Span['kind'], { icon: Component; tone: Tone }>> = {
  agent: { icon: Bot, tone: 'success' },
  generation: { icon: Sparkles, tone: 'violet' },
  tool: { icon: Wrench, tone: 'info' },
  pause: { icon: CirclePause, tone: 'warning' },
  guardrail: { icon: Shield, tone: 'neutral' },
  retrieval: { icon: BookOpen, tone: 'neutral' },
  pipeline: { icon: Workflow, tone: 'success' },
  step: { icon: Waypoints, tone: 'info' },
}

export function spanLook(span: Span): { icon: Component; tone: Tone } {
  const look = KINDS[span.kind] ?? { icon: SquareFunction, tone: 'info' }
  return span.status === 'error' ? { ...look, tone: 'danger' } : look
}
