import { isPipeline } from '@greenroom/agent-core'
import { isEvalSuite } from '@greenroom/agent-evals'
import { isAgentDefinition } from '@greenroom/agent-steps'
import { isAgentTarget, type StudioTarget } from '@greenroom/studio-runtime'
import { isRecord } from '@greenroom/studio-types'
import type { StudioOptions, StudioServeOptions } from '../../options.ts'

export interface Exported {
  targets: StudioTarget[]
  options: StudioOptions & StudioServeOptions
}

/** Finds targets and suites among a module's exports and in its options, alone or in lists. */
export function readExports(file: string, exports: Record<string, unknown>): Exported {
  const settings = [exports.default, exports.options].filter(
    (value) => isRecord(value) && !isTarget(value) && !isEvalSuite(value),
  )
  const options: Record<string, unknown> = Object.assign({}, ...settings)
  const values = [...new Set([...Object.values(exports), ...Object.values(options)].flat())]
  const evals = values.filter(isEvalSuite)
  const listed = values.filter(isTarget)
  const wrapped = new Set(listed.flatMap(({ agent, pipeline }: Wrapper) => [agent, pipeline]))
  const tested = evals.map(({ target }): unknown => target).filter(isTarget)
  const targets = [...new Set([...listed, ...tested])].filter((target) => !wrapped.has(target))

  if (!targets.length && !evals.length && !exports.options) {
    const unbuilt = values.some((value) => isRecord(value) && typeof value.build === 'function')
    const advice = unbuilt
      ? 'Did you call .build()?'
      : 'Export one, or start Studio with a top-level `await new Studio([…]).serve()`.'
    throw new Error(`${file} exports no agent, pipeline, step agent, eval suite or \`options\`. ${advice}`)
  }
  return { targets, options: { ...options, evals } }
}

type Wrapper = object & { agent?: unknown; pipeline?: unknown }

function isTarget(value: unknown): value is StudioTarget {
  if (!isRecord(value)) return false
  return isAgentTarget(value) || isAgentDefinition(value) || isPipeline(value) || isPipeline(value.pipeline)
}
