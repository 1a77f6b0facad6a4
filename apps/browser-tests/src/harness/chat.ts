import type { Locator, Page } from 'playwright-core'

export async function say(page: Page, text: string): Promise<void> {
  await page.getByRole('textbox', { name: 'Message' }).fill(text)
  await press(page, 'Send')
}

export function press(within: Page | Locator, name: string): Promise<void> {
  return within.getByRole('button', { name, exact: true }).click()
}

export function transcript(page: Page): Locator {
  return page.getByRole('log', { name: 'Transcript' })
}
