export * from './testing/replay.ts'
export { ReplayError } from './testing/request-diff.ts'
export * from './testing/scripted-model.ts'
