import { isStudioError } from '@greenroom/studio-client'
import ChartNoAxesGantt from '@lucide/svelte/icons/chart-no-axes-gantt'
import CirclePlay from '@lucide/svelte/icons/circle-play'
import FlaskConical from '@lucide/svelte/icons/flask-conical'
import History from '@lucide/svelte/icons/history'
import PencilRuler from '@lucide/svelte/icons/pencil-ruler'
import SquarePen from '@lucide/svelte/icons/square-pen'
import SunMoon from '@lucide/svelte/icons/sun-moon'
import Workflow from '@lucide/svelte/icons/workflow'
import type { Component } from 'svelte'
import { goto } from '$app/navigation'
import { page } from '$app/state'
import { api } from '../api.ts'
import { builderLink } from '../builder/builder-link.ts'
import { link, withQuery } from '../links.ts'
import { runTitle } from '../runs/describe.ts'
import { sessionTitle } from '../sessions/title.ts'
import type { Studio } from '../studio.ts'
import { entryLink, type NavGroup } from './navigation.ts'
import { toggleTheme } from './theme.ts'

export interface Command {
  id: string
  label: string
  kind: string
  icon: Component
  run: () => unknown
}

/** More words reach the rest. */
const MOST_LOCAL = 50

function open(kind: string, icon: Component, label: string, href: string): Command {
  return { id: href, kind, icon, label, run: () => goto(href) }
}

/** What is known without asking the server, and matches every word of the query. */
export function localCommands(query: string, groups: NavGroup[], studio: Studio): Command[] {
  const words = query.toLowerCase().split(/\s+/)
  const starts = ({ label }: Command) => label.toLowerCase().startsWith(words[0] ?? '')
  const { pipelines, evals } = studio.config
  return [
    ...groups
      .flatMap((group) => group.entries)
      .map((entry) => open('Page', entry.icon, entry.label, entryLink(entry, page.url))),
    ...studio.agentOptions.map(({ value, label }) =>
      open('Agent', SquarePen, `New chat with ${label}`, withQuery(link('playground'), { agent: value })),
    ),
    ...studio.config.agents.flatMap((agent) => {
      const href = builderLink(agent)
      return href ? open('Builder', PencilRuler, `Edit ${agent.id}`, href) : []
    }),
    ...pipelines.map(({ id, name }) => open('Pipeline', Workflow, name ?? id, link('pipelines', id))),
    ...evals.map(({ id, name }) => open('Eval', FlaskConical, name, link('evals', id))),
    {
      id: 'theme',
      kind: 'Setting',
      icon: SunMoon,
      label: 'Switch between light and dark theme',
      run: toggleTheme,
    },
  ]
    .filter(({ label, kind }) => words.every((word) => `${label} ${kind}`.toLowerCase().includes(word)))
    .sort((a, b) => Number(starts(b)) - Number(starts(a)))
    .slice(0, MOST_LOCAL)
}

/** Sessions and runs that match the query, or whatever has it as its id. */
export async function searchCommands(q: string, signal: AbortSignal): Promise<Command[]> {
  if (q.length < 2) return []
  const isId = /^[\da-f-]{32,36}$/i.test(q)
  const searches = isId
    ? [
        api
          .getRun({ runId: q }, { signal })
          .then((run) => open('Run', CirclePlay, runTitle(run), link('runs', q))),
        api
          .getSession({ sessionId: q }, { signal })
          .then((session) => open('Session', History, sessionTitle(session), link('sessions', q))),
        api
          .getTrace({ traceId: q, include: 'tree' }, { signal })
          .then((trace) => open('Trace', ChartNoAxesGantt, runTitle(trace), link('tracing', q))),
      ]
    : [
        api
          .listSessions({ q, limit: 5 }, { signal })
          .then(({ sessions }) =>
            sessions.map((session) =>
              open('Session', History, sessionTitle(session), link('sessions', session.id)),
            ),
          ),
        api
          .listRuns({ q, limit: 5 }, { signal })
          .then(({ runs }) =>
            runs.map((run) => open('Run', CirclePlay, runTitle(run), link('runs', run.id))),
          ),
      ]
  // An id is that of one thing only.
  const results = await Promise.all(searches.map((search) => search.catch(noneIfMissing)))
  return results.flat()
}

function noneIfMissing(error: unknown): Command[] {
  if (isStudioError(error, 'not_found')) return []
  throw error
}
