import type { StudioCapability } from '@greenroom/studio-types'
import Activity from '@lucide/svelte/icons/activity'
import AppWindow from '@lucide/svelte/icons/app-window'
import BookOpen from '@lucide/svelte/icons/book-open'
import Bot from '@lucide/svelte/icons/bot'
import Box from '@lucide/svelte/icons/box'
import Brain from '@lucide/svelte/icons/brain'
import ChartNoAxesGantt from '@lucide/svelte/icons/chart-no-axes-gantt'
import CirclePlay from '@lucide/svelte/icons/circle-play'
import Columns from '@lucide/svelte/icons/columns-2'
import FlaskConical from '@lucide/svelte/icons/flask-conical'
import Hash from '@lucide/svelte/icons/hash'
import History from '@lucide/svelte/icons/history'
import Inbox from '@lucide/svelte/icons/inbox'
import KeyRound from '@lucide/svelte/icons/key-round'
import Lock from '@lucide/svelte/icons/lock'
import MessageSquare from '@lucide/svelte/icons/message-square'
import PencilRuler from '@lucide/svelte/icons/pencil-ruler'
import Phone from '@lucide/svelte/icons/phone'
import Plug from '@lucide/svelte/icons/plug'
import Waypoints from '@lucide/svelte/icons/waypoints'
import Workflow from '@lucide/svelte/icons/workflow'
import Wrench from '@lucide/svelte/icons/wrench'
import type { Component } from 'svelte'
import type { ReadonlyURL } from '$app/state'
import { link, placeIn, placeLink } from '../links.ts'

export interface NavEntry {
  label: string
  /** The first segment of the page's path. */
  page: string
  icon: Component
  /** The entry shows only when the server has this. */
  capability?: StudioCapability
}

export interface NavGroup {
  label?: string
  entries: NavEntry[]
}

const GROUPS: NavGroup[] = [
  {
    entries: [
      { label: 'Playground', page: 'playground', icon: MessageSquare, capability: 'agents' },
      { label: 'Inbox', page: 'inbox', icon: Inbox },
    ],
  },
  {
    label: 'Observe',
    entries: [
      { label: 'Runs', page: 'runs', icon: CirclePlay },
      { label: 'Sessions', page: 'sessions', icon: History, capability: 'sessions' },
      { label: 'Traces', page: 'tracing', icon: ChartNoAxesGantt, capability: 'traces' },
    ],
  },
  {
    label: 'Inspect',
    entries: [
      { label: 'Agents', page: 'agents', icon: Bot, capability: 'agents' },
      { label: 'Tools', page: 'tools', icon: Wrench, capability: 'tools' },
      { label: 'MCP', page: 'mcps', icon: Plug, capability: 'mcps' },
      { label: 'Knowledge', page: 'knowledge', icon: BookOpen, capability: 'knowledge' },
      { label: 'Memory', page: 'memory', icon: Brain, capability: 'memory' },
    ],
  },
  {
    label: 'Run and test',
    entries: [
      { label: 'Pipelines', page: 'pipelines', icon: Workflow, capability: 'pipelines' },
      { label: 'Step agents', page: 'step-agents', icon: Waypoints, capability: 'steps' },
      { label: 'Compare', page: 'compare', icon: Columns, capability: 'agents' },
      { label: 'Evals', page: 'evals', icon: FlaskConical, capability: 'evals' },
    ],
  },
  {
    label: 'No-code',
    entries: [
      { label: 'Builder', page: 'builder', icon: PencilRuler, capability: 'gateway' },
      { label: 'Calls', page: 'calls', icon: Phone, capability: 'gateway' },
      { label: 'Numbers', page: 'numbers', icon: Hash, capability: 'gateway' },
      { label: 'Apps', page: 'apps', icon: AppWindow, capability: 'gateway' },
      { label: 'Secrets', page: 'secrets', icon: Lock, capability: 'gateway' },
      { label: 'Keys', page: 'keys', icon: KeyRound, capability: 'gateway' },
    ],
  },
  {
    label: 'System',
    entries: [
      { label: 'Sandboxes', page: 'sandboxes', icon: Box, capability: 'sandboxes' },
      { label: 'Status', page: 'status', icon: Activity, capability: 'status' },
    ],
  },
]

export function navigation(has: (capability: StudioCapability) => boolean): NavGroup[] {
  return GROUPS.map((group) => ({
    ...group,
    entries: group.entries.filter(({ capability }) => !capability || has(capability)),
  })).filter((group) => group.entries.length > 0)
}

/** The gateway's pages stay in the org and env of the address that the user is at. */
export function entryLink({ page, capability }: NavEntry, from: ReadonlyURL): string {
  return capability === 'gateway' ? placeLink(placeIn(from), [page]) : link(page)
}
