import { readdir } from 'node:fs/promises'
import { Studio } from '@greenroom/studio'
import type { DemoContext, DemoFeature, DemoPart } from './feature.ts'
import type { DemoModels } from './model.ts'
import { createSupportAgent, supportPrompts } from './support/agent.ts'

const features = new URL('features/', import.meta.url)

/** The support agent, and whatever each file in `features/` adds. `close` releases what they hold. */
export async function createDemo(
  models: DemoModels,
  stores: DemoContext['stores'],
  port = 0,
): Promise<{ studio: Studio; close(): Promise<void> }> {
  const support = createSupportAgent(models)
  const parts: DemoPart[] = await Promise.all(
    (await readdir(features)).sort().map(async (file) => {
      const feature: DemoFeature = (await import(new URL(file, features).href)).default
      return feature({ ...models, support, stores, port })
    }),
  )
  const targets = [
    { id: support.id, agent: support, quickPrompts: supportPrompts },
    ...parts.flatMap((part) => part.targets ?? []),
  ]
  const options = Object.assign(
    { name: 'Greenroom demo', description: models.notice, stores },
    ...parts.map((part) => part.options),
  )
  const studio = new Studio(targets, options)
  // After the plugin has loaded, and so after the runtime has started.
  studio.app.register(async (last) => {
    for (const part of parts) last.addHook('onReady', async () => part.onReady?.(studio))
  })
  return {
    studio,
    close: async () => void (await Promise.all(parts.map((part) => part.close?.()))),
  }
}
