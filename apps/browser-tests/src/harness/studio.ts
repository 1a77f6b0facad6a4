import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Studio } from '@greenroom/studio'
import { createStudioClient, type StudioClient } from '@greenroom/studio-client'
import { createSqliteStores } from '@greenroom/studio-stores'
import type { Page } from 'playwright-core'
import { onTestFinished } from 'vitest'
import { openPage, type PageOptions } from './browser.ts'

const QUIET = { log: false, handleSignals: false }

export interface TestStudio {
  url: string
  client: StudioClient
  showWarning(message: string | undefined): void
  open(path: string, options?: PageOptions): Promise<Page>
  /** Closes the Studio and serves a new one on the same port and database. */
  restart(): Promise<void>
}

/** Serves a real Studio on a free port and a database of its own, until the test ends. */
export async function startStudio(
  ...[targets, options]: ConstructorParameters<typeof Studio>
): Promise<TestStudio> {
  const folder = await mkdtemp(join(tmpdir(), 'greenroom-browser-'))
  const create = () =>
    new Studio(targets, {
      drainMs: 0,
      stores: createSqliteStores({ path: join(folder, 'studio.db') }),
      ...options,
    })
  let studio = create()
  onTestFinished(async () => {
    await studio.close()
    await rm(folder, { recursive: true })
  })
  const { url } = await studio.start({ port: 0, ...QUIET })
  return {
    url,
    client: createStudioClient({ baseUrl: url }),
    showWarning: (message) => studio.runtime.showWarning(message),
    open: (path, options) => openPage(url + path, options),
    async restart() {
      await studio.close()
      studio = create()
      await studio.start({ port: Number(new URL(url).port), ...QUIET })
    },
  }
}
