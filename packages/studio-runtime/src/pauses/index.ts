import {
  answer,
  decide,
  isQuestion,
  notFound,
  type Page,
  type Pause,
  type PauseQuery,
  type pauseRoutes,
  StudioError,
  type StudioToolApproval,
  toErrorInfo,
} from '@greenroom/studio-types'
import type { Feature, RuntimeContext } from '../feature.ts'

const isApproval = (pause: Pause): pause is StudioToolApproval => !isQuestion(pause)

export function createPauseFeature({
  stores,
  agents,
  supervisor,
}: RuntimeContext): Feature<typeof pauseRoutes> {
  const list = (
    kind: 'approval' | 'question',
    { limit = 200, ...filter }: PauseQuery,
  ): Promise<Page<Pause>> => stores.pauses.list({ ...filter, kind, limit })

  async function pending<Kind extends Pause>(
    id: string,
    what: string,
    isKind: (pause: Pause) => pause is Kind,
  ): Promise<Kind> {
    const pause = await stores.pauses.get(id)
    if (!pause || !isKind(pause)) throw notFound(what, id)
    if (pause.status !== 'pending')
      throw new StudioError('conflict', `The ${what} is already ${pause.status.replace('_', ' ')}.`)
    if (pause.expiresAt && Date.parse(pause.expiresAt) <= Date.now())
      throw new StudioError('conflict', `The ${what} has timed out.`)
    return pause
  }

  async function resolve<Kind extends Pause>(pause: Kind): Promise<Kind> {
    const work = await supervisor.workFor(await supervisor.get(pause.runId))
    if (!(await stores.pauses.resolve(pause)))
      throw new StudioError('conflict', 'Someone else got there first.')
    // The decision is stored and has made the run due, so it goes on even if this fails.
    await supervisor.wake(pause.runId, work).catch((error) => supervisor.report(error, pause.runId))
    return pause
  }

  return {
    capabilities: () => ({ approvals: { enabled: true } }),
    api: {
      async listApprovals(query) {
        const { items, nextCursor } = await list('approval', query)
        return { approvals: items.filter(isApproval), nextCursor }
      },
      async listQuestions(query) {
        const { items, nextCursor } = await list('question', query)
        return { questions: items.filter(isQuestion), nextCursor }
      },
      async decideApproval({ approvalId, ...decision }) {
        const approval = decide(await pending(approvalId, 'approval', isApproval), decision)
        if (approval.editedArgs !== undefined) {
          // Agents may share an id. The tool that runs checks its arguments again.
          const { editedArgs } = approval
          const tools = agents.findTools(approval.agentId, approval.toolName)
          if (tools.length) {
            await Promise.any(tools.map((tool) => tool.parse(JSON.parse(editedArgs)))).catch(({ errors }) => {
              throw new StudioError(
                'bad_request',
                `args do not fit the tool: ${toErrorInfo(errors[0]).message}`,
              )
            })
          }
        }
        return resolve(approval)
      },
      answerQuestion: async ({ questionId, answers }) =>
        resolve(answer(await pending(questionId, 'question', isQuestion), answers)),
    },
  }
}
