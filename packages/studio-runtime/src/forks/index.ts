import { type forkRoutes, notFound } from '@greenroom/studio-types'
import { answerRun } from '../agents/agent-runs.ts'
import type { Feature, RuntimeContext } from '../feature.ts'
import { FileReply } from '../replies.ts'
import { toStudioRun } from '../runs/index.ts'
import { summarise } from '../sessions/session-views.ts'
import { exportRun } from './export-run.ts'
import { forkRun } from './fork-run.ts'
import { importRun } from './import-run.ts'
import { keepRun } from './keep-run.ts'

export function createForkFeature(context: RuntimeContext): Feature<typeof forkRoutes> {
  const { stores, agents } = context
  return {
    api: {
      forkRun: async (request) => answerRun(await forkRun(context, request), request),
      async listBranches({ sessionId }) {
        const sessions = await stores.sessions.branches(sessionId)
        if (!sessions.some(({ id }) => id === sessionId)) throw notFound('session', sessionId)
        return { sessions: sessions.map(summarise) }
      },
      async exportRun({ runId }) {
        const text = `${JSON.stringify(await exportRun(stores, runId), null, 2)}\n`
        return new FileReply(Buffer.from(text), {
          'content-type': 'application/json; charset=utf-8',
          'content-disposition': `attachment; filename="run-${encodeURIComponent(runId)}.json"`,
        })
      },
      importRun: async (file) => toStudioRun(await importRun(context, file)),
      keepRun: (request) => keepRun(context, request),
      async listKeptCases({ agentId }) {
        const cases = await stores.keptCases.list(agentId)
        // Cases outlive their agent.
        if (!cases.length) agents.get(agentId)
        return { cases }
      },
      async deleteKeptCase({ agentId, caseId }) {
        if (!(await stores.keptCases.delete(agentId, caseId))) throw notFound('kept case', caseId)
        return undefined
      },
    },
  }
}
