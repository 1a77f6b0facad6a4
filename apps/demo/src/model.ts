import type { CompletionModel } from '@greenroom/agent-core'
import { type Script, scriptedModel } from '@greenroom/agent-core/testing'

export interface DemoModels {
  /** Says which model answers. */
  notice: string
  /** The real model if one is configured, and otherwise one that plays the script. */
  model(script: Script): CompletionModel
}

type Environment = Record<string, string | undefined>

const TYPING_DELAY_MS = 25

async function realModel({
  OPENAI_BASE_URL,
  OPENAI_API_KEY,
  ANTHROPIC_API_KEY,
  MODEL,
}: Environment): Promise<CompletionModel | undefined> {
  if (OPENAI_BASE_URL) {
    const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible')
    const provider = createOpenAICompatible({
      name: 'compatible',
      baseURL: OPENAI_BASE_URL,
      apiKey: OPENAI_API_KEY,
      includeUsage: true,
    })
    return provider(MODEL || 'llama3.2')
  }
  if (OPENAI_API_KEY)
    return (await import('@ai-sdk/openai')).createOpenAI({ apiKey: OPENAI_API_KEY })(MODEL || 'gpt-5-mini')
  if (ANTHROPIC_API_KEY)
    return (await import('@ai-sdk/anthropic')).createAnthropic({ apiKey: ANTHROPIC_API_KEY })(
      MODEL || 'claude-haiku-4-5',
    )
  return undefined
}

export async function chooseModels(environment: Environment): Promise<DemoModels> {
  const real = await realModel(environment)
  if (real) return { notice: `Answers come from ${real.modelId} (${real.provider}).`, model: () => real }
  return {
    notice:
      'No API key is set, so a scripted model answers. Set OPENAI_API_KEY, ANTHROPIC_API_KEY or OPENAI_BASE_URL for a real one.',
    model: (script) => scriptedModel(script, { delayMs: TYPING_DELAY_MS }),
  }
}
