export type * from './authoring/context.ts'
export * from './authoring/define-agent.ts'
export {
  type Allowed,
  defineStep,
  type PauseDeclaration,
  type StepDefinition,
  type StepDirective,
} from './authoring/define-step.ts'
export * from './authoring/directives.ts'
export * from './authoring/pause.ts'
export * from './capabilities/coding.ts'
export * from './capabilities/define-capability.ts'
export * from './capabilities/jobs.ts'
export * from './capabilities/studio-client.ts'
export * from './errors/agent-error.ts'
export * from './errors/non-retryable.ts'
export * from './errors/payloads.ts'
export * from './errors/run-errors.ts'
export { MAX_PAYLOAD_BYTES, toPayload } from './json.ts'
export * from './manifest/build-manifest.ts'
export * from './manifest/graph.ts'
export * from './manifest/input-contract.ts'
export * from './manifest/manifest.ts'
export * from './run/apply-completion.ts'
export * from './run/check-limits.ts'
export { type Join, MAX_JOIN_BYTES, openJoin } from './run/join.ts'
export * from './run/limits.ts'
export type { JobStub } from './run/local-host.ts'
export * from './run/resume.ts'
export * from './run/run-local.ts'
export * from './run/run-state.ts'
export * from './run/step-request.ts'
export { acceptInput, toStepInput } from './runner/accept-input.ts'
export * from './runner/accept-resume.ts'
export * from './runner/completion.ts'
export * from './runner/run-step.ts'
export type { AttemptEnvironment } from './runner/step-context.ts'
export * from './runner/step-runner.ts'
export * from './shared/context-store.ts'
export {
  type CtxSharedSizeViolation,
  findCtxSharedSizeViolation,
  measureCtxSharedSnapshotBytes,
} from './shared/quota.ts'
