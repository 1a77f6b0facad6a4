import { phone } from '../calls/phone.ts'
import { nocode } from '../calls/text.ts'
import { large } from '../large/workload.ts'
import { temporal } from '../steps/temporal/workload.ts'
import { signals, steps } from '../steps/workloads.ts'
import type { Workload } from '../workload.ts'
import { chat, tool } from './chat.ts'
import { disk } from './disk.ts'
import { evals } from './evals.ts'
import { forks } from './forks.ts'
import { history } from './history.ts'
import { inspectors } from './inspectors.ts'
import { lists } from './lists.ts'
import { long } from './long.ts'
import { maintenance } from './maintenance.ts'
import { memory } from './memory.ts'
import { paced } from './paced.ts'
import { paused } from './paused.ts'
import { postgres } from './postgres.ts'
import { sandbox } from './sandbox.ts'
import { soak } from './soak.ts'
import { stages } from './stages.ts'
import { startup } from './startup.ts'

/** By the name that selects each, in the order in which they run. */
export const workloads: Record<string, Workload> = {
  chat,
  tool,
  postgres,
  long,
  paced,
  history,
  forks,
  lists,
  stages,
  inspectors,
  steps,
  signals,
  temporal,
  startup,
  memory,
  soak,
  paused,
  disk,
  maintenance,
  evals,
  sandbox,
  nocode,
  phone,
  large,
}
