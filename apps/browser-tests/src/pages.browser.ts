import { expect, it, onTestFinished, vi } from 'vitest'
import { LOOKS, startAudit } from './harness/audit.ts'
import { openPage } from './harness/browser.ts'
import { fillDemo, startDemo } from './harness/demo.ts'
import { routes } from './harness/routes.ts'

const image = process.env.DOCKER_HOST && process.env.SANDBOX_IMAGE

it('shows every page with no serious axe finding, console error or outside request', {
  timeout: 400_000,
}, async () => {
  vi.stubEnv('SANDBOX_IMAGE', image || 'none')
  onTestFinished(() => void vi.unstubAllEnvs())
  const demo = await startDemo()
  onTestFinished(demo.close)
  const paths = await fillDemo(demo.client)
  const patterns = (await routes())
    .filter((route) => image || !route.includes('[sandboxRef]'))
    .map((route) => new RegExp(`^${route.replaceAll(/\[\w+\]/g, '[^/?]+')}(\\?|$)`))
  expect(patterns.filter((route) => !paths.some((path) => route.test(path)))).toEqual([])

  const page = await openPage(`${demo.url}/status`, { reducedMotion: 'reduce' })
  const audit = await startAudit(page)
  page.on('console', (message) => {
    if (message.type() === 'error')
      audit.faults.push(`${page.url()}: ${message.text()} ${message.location().url}`)
  })
  for (const look of LOOKS) {
    await audit.wear(look)
    for (const path of paths) {
      await audit.visit(path)
      await audit.check(path)
    }
  }
  expect(audit.faults).toEqual([])
})
