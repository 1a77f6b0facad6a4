// Bundled when the package is built, so that no worker waits for webpack as it starts. A bundle fits only the
// version of the SDK that made it, which is why package.json pins that.
import { writeFile } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import { bundleWorkflowCode, DefaultLogger } from '@temporalio/worker'

const inDist = (name) => fileURLToPath(new URL(`../dist/${name}`, import.meta.url))

const { code } = await bundleWorkflowCode({
  workflowsPath: inDist('workflow.mjs'),
  // It keeps no state, so its schemas are built once a worker and not once a run.
  preloadModules: [fileURLToPath(import.meta.resolve('@greenroom/agent-steps'))],
  logger: new DefaultLogger('WARN'),
})
await writeFile(inDist('workflow-bundle.cjs'), code)
