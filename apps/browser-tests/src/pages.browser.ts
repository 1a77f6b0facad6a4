import { readdir } from 'node:fs/promises'
import axe from 'axe-core'
import type { Page, Request } from 'playwright-core'
import { expect, it, onTestFinished, vi } from 'vitest'
import { openPage } from './harness/browser.ts'
import { fillDemo, startDemo } from './harness/demo.ts'

const LOOKS = [
  { colorScheme: 'light', width: 1440, height: 900 },
  { colorScheme: 'dark', width: 390, height: 844 },
] as const

const image = process.env.DOCKER_HOST && process.env.SANDBOX_IMAGE

/** The console's routes, as patterns of paths. */
async function routes(): Promise<RegExp[]> {
  const files = await readdir(new URL('../../console/src/routes', import.meta.url), { recursive: true })
  return files
    .filter((file) => file.endsWith('/+page.svelte') && (image || !file.includes('[sandboxRef]')))
    .map((file) => `/${file}`.replaceAll(/\/(\(\w+\)|\[\[\w+\]\]|\+page\.svelte)/g, ''))
    .map((path) => new RegExp(`^${path.replaceAll(/\[\w+\]/g, '[^/?]+')}(\\?|$)`))
}

/** Gives a function that follows a link, and resolves once the page has what it asked for. */
function navigator(page: Page): (path: string) => Promise<void> {
  const unanswered = new Set<Request>()
  page.on('request', (request) => unanswered.add(request))
  page.on('response', (response) => unanswered.delete(response.request()))
  page.on('requestfailed', (request) => unanswered.delete(request))
  return async (path) => {
    await page.evaluate((href) => {
      const link = Object.assign(document.createElement('a'), { href })
      document.querySelector('main')?.append(link)
      link.click()
      link.remove()
    }, path)
    await page.waitForURL((url) => url.pathname.startsWith(new URL(path, url).pathname))
    do {
      await page.waitForFunction(() => !document.querySelector('main')?.textContent?.includes('Loading…'))
      await page.waitForTimeout(50)
    } while (unanswered.size > 0)
  }
}

function faultsOf(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      resultTypes: ['violations'],
      preload: false,
    })
    const faults = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
      )
    for (const element of Array.from(document.querySelectorAll('html, main > header'))) {
      if (element.scrollWidth > element.clientWidth)
        faults.push(`${element.tagName} is wider than the screen`)
    }
    return faults
  })
}

it('shows every page with no serious axe finding, console error or outside request', {
  timeout: 400_000,
}, async () => {
  vi.stubEnv('SANDBOX_IMAGE', image || 'none')
  onTestFinished(() => void vi.unstubAllEnvs())
  const demo = await startDemo()
  onTestFinished(demo.close)
  const paths = await fillDemo(demo.client)
  expect((await routes()).filter((route) => !paths.some((path) => route.test(path)))).toEqual([])

  const faults: string[] = []
  const page = await openPage(`${demo.url}/status`, { reducedMotion: 'reduce' })
  page.on('console', (message) => {
    if (message.type() === 'error') faults.push(`${page.url()}: ${message.text()} ${message.location().url}`)
  })
  const visit = navigator(page)
  await page.getByRole('heading', { name: 'Status' }).waitFor()
  await page.evaluate(axe.source)
  for (const { colorScheme, ...size } of LOOKS) {
    await page.emulateMedia({ colorScheme })
    await page.setViewportSize(size)
    for (const path of paths) {
      await visit(path)
      faults.push(...(await faultsOf(page)).map((fault) => `${path}, ${colorScheme}: ${fault}`))
    }
  }
  expect(faults).toEqual([])
})
