import axe from 'axe-core'
import type { Page, Request } from 'playwright-core'

export const LOOKS = [
  { colorScheme: 'light', width: 1440, height: 900 },
  { colorScheme: 'dark', width: 390, height: 844 },
] as const

export interface Audit {
  /** What `check` has found so far. */
  faults: string[]
  visit(path: string): Promise<void>
  /** Resolves once the page has what it asked for. */
  settle(): Promise<void>
  wear(look: (typeof LOOKS)[number]): Promise<void>
  /** Notes serious axe findings and sideways overflow. Axe is much quicker on a part of the page. */
  check(label: string, within?: string): Promise<void>
}

/** The audit lasts until the page is reloaded, so `visit` follows a link. */
export async function startAudit(page: Page): Promise<Audit> {
  const faults: string[] = []
  const unanswered = new Set<Request>()
  page.on('request', (request) => unanswered.add(request))
  page.on('response', (response) => unanswered.delete(response.request()))
  page.on('requestfailed', (request) => unanswered.delete(request))
  await page.locator('main').waitFor()
  await page.evaluate(axe.source)

  async function settle() {
    do {
      await page.waitForFunction(() => !document.body.textContent?.includes('Loading…'))
      await page.waitForTimeout(50)
    } while (unanswered.size > 0)
  }

  return {
    faults,
    settle,
    async visit(path) {
      await page.evaluate((href) => {
        const link = Object.assign(document.createElement('a'), { href })
        document.querySelector('main')?.append(link)
        link.click()
        link.remove()
      }, path)
      await page.waitForURL((url) => url.pathname.startsWith(new URL(path, url).pathname))
      await settle()
    },
    async wear({ colorScheme, ...size }) {
      await page.emulateMedia({ colorScheme })
      await page.setViewportSize(size)
    },
    async check(label, within = 'html') {
      const found = await faultsOf(page, within)
      faults.push(...found.map((fault) => `${label}, ${page.viewportSize()?.width} px: ${fault}`))
    },
  }
}

function faultsOf(page: Page, within: string): Promise<string[]> {
  return page.evaluate(async (within) => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(within, {
      resultTypes: ['violations'],
      preload: false,
    })
    const faults = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
      )
    for (const element of Array.from(document.querySelectorAll('html, main > header, [role=dialog]'))) {
      if (element.scrollWidth > element.clientWidth)
        faults.push(`${element.tagName} is wider than the screen`)
    }
    return faults
  }, within)
}
