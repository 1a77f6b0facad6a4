// What an engine on another executor is built from.

export { cancel } from './cancel.ts'
export { assembleEngine } from './engine.ts'
export { assertValidSettings, DEFAULT_CONCURRENCY } from './options.ts'
export { type Repeater, repeat } from './repeat.ts'
export { attemptFact } from './run/facts.ts'
export { loadHistory } from './run/history.ts'
export { type Move, type PlannedCommit, planEvents } from './run/move.ts'
export { isAtWork, type Snapshot } from './run/snapshot.ts'
export { AttemptInterruptedError, lostAttempt } from './run/wake.ts'
export { ignoreConflict, Supervisor, type SupervisorContext } from './supervisor.ts'
