import type { SpanRule } from '../traces/span-tree.ts'

/** A span for each attempt, and one for each wait between them. */
export const stepSpans: SpanRule = (event, tree) => {
  const { runId, at } = event
  const endWait = () => {
    const wait = tree.find(runId, 'wait')
    if (wait?.status === 'running') tree.close(wait, at)
  }
  switch (event.type) {
    case 'step_start': {
      const { stepName: name, attempt, input } = event
      endWait()
      tree.open(event, 'step', { kind: 'step', name, metadata: { attempt }, input: () => input })
      return
    }
    case 'step_end':
      tree.close(tree.find(runId, 'step'), at, event.error, { output: event.output })
      return
    case 'step_wait':
      endWait()
      tree.open(event, 'wait', {
        kind: 'pause',
        name: event.signal ? `signal: ${event.signal.name}` : 'delay',
      })
  }
}
