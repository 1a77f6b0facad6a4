import type { EvalHost } from '@greenroom/agent-evals'
import { isActive } from '@greenroom/studio-types'
import type { RuntimeContext } from '../feature.ts'
import { waitUnattended } from '../steps/wait-unattended.ts'

/** Each case is a stored run of its own, so that a long suite keeps none of them in memory. */
export function caseRuns(context: RuntimeContext): Pick<EvalHost, 'price' | 'journal' | 'runSteps'> {
  return {
    price: context.agents.models.price,

    journal: (host, work) =>
      new Promise((resolve, reject) => {
        const launched = context.supervisor.launch({
          host,
          work(scope, signal) {
            const stored = work(scope, signal).then(async (value) => {
              await scope.journal.host.commit?.()
              return value
            })
            stored.then(resolve, reject)
            return stored
          },
        })
        launched.then((feed) => feed.close(), reject)
      }),

    async runSteps({ name }, input, { signal, parentId, onStart }) {
      const engine = await context.stepEngine()
      const { runId } = await engine.start(name, input, { parentId })
      onStart(runId)
      const run = await waitUnattended(engine, context.stores.runs, runId, signal)
      // Nobody will send the signal that it waits for.
      if (isActive(run.status)) await engine.cancel(runId)
      return run
    },
  }
}
