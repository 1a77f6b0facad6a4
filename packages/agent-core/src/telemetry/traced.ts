import type { RunScope } from '../journal/run-scope.ts'

/** Runs `work` inside a span of the run, if it is traced. With no key, that is the run's own. */
export function traced<Value>(scope: RunScope, key: string | undefined, work: () => Value): Value {
  const { tracer } = scope
  return tracer ? tracer.within(scope, key, work) : work()
}
