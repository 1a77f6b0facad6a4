import { isRecord, type ProviderMetadata, type ToolChoice } from '@greenroom/studio-types'
import { AgentBuilder } from '../agent/agent-builder.ts'
import type { CompletionModel } from '../model/model.ts'
import { type CompiledSchema, compileSchema, type Infer, type Schema } from '../schema.ts'
import type { Tool } from '../tools/tool.ts'
import { Extractor } from './extractor.ts'

export class ExtractorBuilder<const S extends Schema> {
  readonly #agent: AgentBuilder
  readonly #submit: Tool<Infer<S>>
  #retries = 0

  constructor(model: CompletionModel, schema: S) {
    this.#submit = submitTool(compileSchema(schema, 'The data'))
    this.#agent = new AgentBuilder('extractor', model)
      .instructions('Extract the data that the submit tool describes from the text, and call submit with it.')
      .tool(this.#submit)
      .toolChoice({ type: 'function', name: this.#submit.name })
  }

  instructions(text: string): this {
    return this.#set((agent) => agent.instructions(text))
  }

  context(text: string, id?: string): this {
    return this.#set((agent) => agent.context(text, id))
  }

  temperature(temperature: number): this {
    return this.#set((agent) => agent.temperature(temperature))
  }

  maxTokens(maxTokens: number): this {
    return this.#set((agent) => agent.maxTokens(maxTokens))
  }

  providerOptions(options: ProviderMetadata): this {
    return this.#set((agent) => agent.providerOptions(options))
  }

  /** For a model that cannot be made to call a tool. */
  toolChoice(toolChoice: ToolChoice): this {
    return this.#set((agent) => agent.toolChoice(toolChoice))
  }

  /** How many times to ask again after an answer that does not fit. Defaults to 0. */
  retries(retries: number): this {
    if (!Number.isInteger(retries) || retries < 0)
      throw new RangeError(`retries must be a whole number, not ${retries}.`)
    this.#retries = retries
    return this
  }

  build(): Extractor<Infer<S>> {
    return new Extractor(this.#agent.build(), this.#submit, this.#retries)
  }

  #set(change: (agent: AgentBuilder) => unknown): this {
    change(this.#agent)
    return this
  }
}

/** A tool's arguments must be an object, so any other data goes in the field `value`. */
function submitTool<Data>({ json, parse }: CompiledSchema<Data>): Tool<Data> {
  const tool = {
    name: 'submit',
    description: 'Submit the extracted data.',
    internal: true,
    execute: () => 'Submitted.',
  }
  if (json.type === 'object') return { ...tool, parameters: json, parse }
  const { definitions, $defs, ...value } = json
  return {
    ...tool,
    parameters: { type: 'object', properties: { value }, required: ['value'], definitions, $defs },
    parse: (args) => parse(isRecord(args) ? args.value : undefined),
  }
}
