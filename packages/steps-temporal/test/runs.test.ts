import { runTests } from '../../steps-engine/test/suite/runs.ts'
import { onTemporal, open } from './fixtures/temporal.ts'

function silenceHeartbeats(context) {
  context.heartbeat = () => {}
  return {}
}

const frozen = {
  heartbeatTimeoutMs: 1000,
  worker: { interceptors: { activity: [silenceHeartbeats] } },
  wrapStores: (stores) => ({ ...stores, runs: { ...stores.runs, renew: async (_, runIds) => runIds } }),
}

onTemporal(() => runTests(open, frozen))
