import { z } from 'zod'
import { type CompletionModel, ExtractorBuilder, type Pipeline, PipelineBuilder } from '../../src/index.ts'

declare const model: CompletionModel
const double = new PipelineBuilder(z.number()).step(async (value) => value * 2).build()
const text = new PipelineBuilder(z.object({ text: z.string().default('') })).step(({ text }) => text)

const pipeline = text
  .extract(new ExtractorBuilder(model, z.number()).build())
  .use(double)
  .parallel({ double, label: async (value) => value.toFixed(), odd: { run: (value) => value % 2 === 1 } })
  .build()

export const output: Promise<{ double: number; label: string; odd: boolean }> = pipeline.run({})
export const target: Pipeline = pipeline

// @ts-expect-error The input is an object.
pipeline.run('text')
// @ts-expect-error The branch gives text.
export const wrong: Promise<{ label: number }> = pipeline.run({})
// @ts-expect-error The stage before gives text.
text.step((value: number) => value)
// @ts-expect-error The nested pipeline takes a number.
text.use(double)
// @ts-expect-error So does the branch.
text.parallel({ double })
