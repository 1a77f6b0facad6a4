// Mastra's runEvals with one exact-match scorer. With STORED, its scores and traces go to LibSQL.
import { Mastra } from '@mastra/core'
import { Agent } from '@mastra/core/agent'
import { createScorer, runEvals } from '@mastra/core/evals'
import { LibSQLStore } from '@mastra/libsql'
import { MastraStorageExporter, Observability } from '@mastra/observability'
import { CONCURRENCY, cases, serveSuite, wholeReplyModel } from '../../dist/evals/cases.mjs'
import { INSTRUCTIONS } from '../../dist/script.mjs'

const target = new Agent({ id: 'bench', name: 'bench', instructions: INSTRUCTIONS, model: wholeReplyModel })
const exact = createScorer({ id: 'exact', description: 'The reply is the expected text' }).generateScore(
  ({ run }) =>
    Number(run.output.at(-1).content.parts.find(({ type }) => type === 'text').text === run.groundTruth),
)
const mastra =
  process.env.STORED &&
  new Mastra({
    agents: { target },
    scorers: { exact },
    storage: new LibSQLStore({ id: 'bench', url: 'file:mastra.db' }),
    observability: new Observability({
      configs: { default: { serviceName: 'bench', exporters: [new MastraStorageExporter()] } },
    }),
    logger: false,
  })

await serveSuite(async () => {
  const data = cases.map(({ input, expected }) => ({ input, groundTruth: expected }))
  const { scores, summary } = await runEvals({ target, data, scorers: [exact], concurrency: CONCURRENCY })
  if (mastra) await mastra.observability.flush()
  return scores.exact * summary.totalItems
})
