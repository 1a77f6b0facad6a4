import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core'
import { expect, onTestFinished } from 'vitest'
import which from 'which'

export interface PageOptions extends BrowserContextOptions {
  /** The errors that the test causes on purpose. */
  expected?: RegExp
}

let browser: Promise<Browser> | undefined

/** Playwright ends the browser when this process exits. */
function launch(): Promise<Browser> {
  const executablePath = process.env.CHROMIUM ?? which.sync('chromium', { nothrow: true })
  if (!executablePath) {
    throw new Error(
      'These tests need Chromium. Install it (apt install chromium), or set CHROMIUM to its path.',
    )
  }
  return chromium.launch({ executablePath, args: ['--disable-background-networking'] })
}

/**
 * Opens an address in a fresh profile that closes with the test. The test fails if the page throws, breaks its
 * content security policy, opens an alert or asks another origin for anything. A failure leaves a screenshot.
 */
export async function openPage(url: string, { expected, ...options }: PageOptions = {}): Promise<Page> {
  browser ??= launch()
  const context = await (await browser).newContext({ viewport: { width: 1440, height: 900 }, ...options })
  context.setDefaultTimeout(20_000)
  const problems: string[] = []
  const page = await context.newPage()
  page.on('pageerror', (error) => problems.push(error.stack || error.message))
  page.on('console', (message) => {
    // SvelteKit catches what a page throws as it renders, and logs it. The browser's own errors have no arguments.
    const caught = message.type() === 'error' && message.args().length > 0
    if (caught || message.text().includes('Content Security Policy')) problems.push(message.text())
  })
  page.on('dialog', (dialog) => {
    problems.push(`A dialog opened: ${dialog.message()}`)
    dialog.dismiss()
  })
  page.on('request', (request) => {
    const { origin, protocol } = new URL(request.url())
    if (protocol !== 'data:' && origin !== new URL(url).origin) problems.push(`Requested ${request.url()}`)
  })
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') {
      await page.screenshot({ path: `test-results/${task.name.replaceAll(/\W+/g, '-')}.png` })
    }
    await context.close()
    expect(problems.filter((problem) => !expected?.test(problem))).toEqual([])
  })
  await page.goto(url)
  return page
}
