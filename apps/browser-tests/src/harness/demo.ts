import { createStudioClient, type StudioClient } from '@greenroom/studio-client'
import { createSqliteStores } from '@greenroom/studio-stores'
import { createDemo } from '../../../demo/src/demo.ts'
import { chooseModels } from '../../../demo/src/model.ts'

/** Serves the demo, with scripted models and an empty database, on a free port. */
export async function startDemo(): Promise<{ url: string; client: StudioClient; close(): Promise<void> }> {
  const stores = createSqliteStores({ path: ':memory:' })
  const { studio, close } = await createDemo(await chooseModels({}), stores)
  const { url } = await studio.start({ port: 0, log: false, handleSignals: false })
  return {
    url,
    client: createStudioClient({ baseUrl: url }),
    close: () => studio.close().then(close).then(stores.close),
  }
}

/** Runs a bit of everything: some of it completes, some fails and some waits. Gives an address for every view. */
export async function fillDemo(client: StudioClient): Promise<string[]> {
  async function chat(agentId: string, message: string) {
    const { id: sessionId } = await client.createSession({ agentId })
    let runId = ''
    for await (const event of await client.runAgent({ agentId, sessionId, message, stream: true })) {
      if (event.type === 'run_start') runId = event.runId
      if (event.type === 'tool_question_request') break
    }
    return { sessionId, runId }
  }
  const evalId = 'support'
  const pipelineId = 'complaint'
  const [answered, waiting, claim, baseline, pipeline, steps, call] = await Promise.all([
    chat('support', 'Worst delays from SFO'),
    chat('support', 'I want a voucher for GR0286'),
    chat('claims', 'Does GR0286 earn a voucher?'),
    client.runEval({ evalId }),
    client.runPipeline({ pipelineId, input: { email: 'Was GR0042 late?' } }),
    client.startStepRun({ name: 'delay-claim', input: { flightId: 'GR0286' } }),
    client.simulateCall({ name: 'lost-luggage', persona: 'Tired traveller', wait: true }),
    client.startStepRun({ name: 'delay-claim', input: { flightId: 'GR9999' } }),
    client.runPipeline({ pipelineId, input: { email: 'Was GR9999 late?' } }).catch(() => undefined),
    chat('guide', 'Tell me about SFO'),
    client.createKey({ name: 'website', env: 'sandbox', scopes: ['talk'] }),
    client
      .setSecret({ name: 'TWILIO_AUTH_TOKEN', value: 'the-token-of-the-carrier' })
      .then(() =>
        client.routeNumber({ number: '+14155550100', agent: 'lost-luggage', label: 'Baggage hall' }),
      ),
  ])
  const [evaluation, fork, { traces }, sandboxes] = await Promise.all([
    client.runEval({ evalId }),
    client.forkRun({ runId: claim.runId, instructions: 'A delay of 45 minutes or more earns a voucher.' }),
    client.listTraces({ sessionId: answered.sessionId }),
    client.listSandboxes().then(
      (list) => list.sandboxes,
      () => [],
    ),
  ])
  const tabs = (path: string, ...names: string[]) => [path, ...names.map((name) => `${path}?tab=${name}`)]
  return [
    '/playground',
    `/playground/${answered.sessionId}`,
    `/playground/${waiting.sessionId}`,
    '/inbox',
    '/runs',
    `/runs/${claim.runId}`,
    '/sessions',
    ...tabs(`/sessions/${claim.sessionId}`, 'branches', 'log'),
    '/tracing',
    `/tracing/${traces[0]?.id}`,
    '/agents',
    ...tabs('/agents/support', 'usage'),
    '/tools?agent=support&tool=get_flight',
    '/mcps',
    '/knowledge',
    '/memory',
    '/pipelines',
    `/pipelines/${pipelineId}`,
    `/pipelines/${pipelineId}/runs/${pipeline.runId}?list=log`,
    '/step-agents',
    '/step-agents/delay-claim',
    `/step-agents/delay-claim/runs/${steps.runId}`,
    '/compare',
    `/compare?runs=${claim.runId},${fork.runId}`,
    '/evals',
    `/evals/${evalId}`,
    `/evals/${evalId}/runs/${evaluation.runId}`,
    `/evals/${evalId}/runs/${evaluation.runId}/comparison?baseline=${baseline.runId}`,
    '/builder',
    ...tabs('/builder/lost-luggage', 'tools', 'collect', 'knowledge', 'personas', 'judges', 'releases'),
    '/calls',
    `/calls/${call.id}`,
    '/calls/settings/support',
    '/numbers',
    '/apps',
    '/secrets',
    '/keys',
    '/sandboxes',
    ...sandboxes.map(({ ref }) => `/sandboxes/${ref}`),
    '/status',
  ]
}
