import type { SpanRule } from '../traces/span-tree.ts'

const STOPPED = { name: 'StageStopped', code: 'cancelled', message: 'The stage was stopped.' }

/** One span for each attempt of a stage. Its key is its path, under which its agent's run finds it. */
export const stageSpans: SpanRule = (event, tree) => {
  const { runId, at } = event
  if (event.type === 'stage_start') {
    const { path, node, attempt, parent = 'run', after } = event
    const cutOff = tree.find(runId, path)
    if (cutOff?.status === 'running') tree.close(cutOff, at, STOPPED)
    tree.open(event, path, {
      kind: 'stage',
      name: node.label,
      parentObservationId: tree.find(runId, parent)?.id,
      metadata: { path, kind: node.kind, attempt },
      input: () => (after ? tree.find(runId, after)?.output : event.input),
    })
  }
  if (event.type === 'stage_end') {
    const { path, status, error, output } = event
    tree.close(tree.find(runId, path), at, status === 'cancelled' ? STOPPED : error, { output })
  }
}
