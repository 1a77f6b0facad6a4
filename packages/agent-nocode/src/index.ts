export { secretsOf } from '@greenroom/studio-types'
export type { AppHost } from './app/host.ts'
export { identityBlock } from './app/prompt.ts'
export { StudioApp } from './app/studio-app.ts'
export type { FoundSecret } from './curl/credentials.ts'
export { toolFromCurl } from './curl/tool-from-curl.ts'
export {
  type CheckedDefinition,
  checkDefinition,
  starterDefinition,
} from './definition/check-definition.ts'
export type { CheckOptions } from './definition/read-lists.ts'
export { callOfRun, Requests, type RequestTemplate, type RunContext } from './export/code-requests.ts'
export { exportProject } from './export/export-project.ts'
export { PROJECT_LIBRARIES } from './export/project-files.ts'
export { type Destination, Fence, type FenceOptions } from './fence/fence.ts'
export { type CallResults, type PostOutcome, postResults, type ResultsPost } from './requests/post-results.ts'
export { tryTool } from './requests/run-tool.ts'
export { fill } from './templates.ts'
