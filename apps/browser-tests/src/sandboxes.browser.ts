import { readFile } from 'node:fs/promises'
import { AgentBuilder } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { createSandboxTools, DockerSandbox, type SandboxSession } from '@greenroom/sandbox-docker'
import type { Page } from 'playwright-core'
import { describe, expect, it, onTestFinished } from 'vitest'
import { startStudio } from './harness/studio.ts'

const image = process.env.DOCKER_HOST && process.env.SANDBOX_IMAGE
if (!image) {
  const advice = 'No Docker engine for the tests. Run ". .ci/docker.sh" as root on Debian to start one.'
  if (process.env.CI === 'true') throw new Error(advice)
  process.stderr.write(`Skipping the Docker tests of the Sandboxes page. ${advice}\n`)
}

const SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20" onload="alert(1)"><script>alert(2)</script></svg>`

const agentFor = (...args: Parameters<typeof createSandboxTools>) =>
  new AgentBuilder('sandbox-builder', scriptedModel('Done')).tools(createSandboxTools(...args)).build()
const see = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor()
const openFile = (page: Page, name: string) =>
  page.getByRole('region', { name: 'Files' }).getByRole('link', { name }).click()

describe.skipIf(!image)('a Docker sandbox', () => {
  async function setUp(files: Record<string, string | Uint8Array>) {
    const limits = { timeoutMs: 30_000, maxOutputBytes: 128_000, maxProcesses: 4 }
    const session = await DockerSandbox.node({ image, pull: 'never', network: true, limits }).createSession({
      ports: [3000],
      manifest: { files },
    })
    onTestFinished(() => session.destroy())
    const studio = await startStudio([agentFor(session, { exec: { allowedCommands: ['node'] } })])
    const page = await studio.open('/ui/sandboxes')
    await page.getByRole('link', { name: session.id }).click()
    return { session, page, client: studio.client }
  }

  it('browses, previews and downloads files, and follows what an agent writes', async () => {
    const { page, client } = await setUp({
      'README.md': '# Sandbox <img src=x onerror=alert(1)>',
      'my src/ é#?&.txt ': 'awkward name',
      'logo.svg': SVG,
      'data.bin': Uint8Array.of(0, 255, 1),
      'long.txt': 'x'.repeat(1024 * 1024 + 1),
    })
    await openFile(page, 'README.md')
    await see(page, '# Sandbox <img src=x onerror=alert(1)>')
    await client.runTool({
      agentId: 'sandbox-builder',
      toolName: 'write_file',
      args: { path: 'README.md', content: 'Rewritten' },
    })
    await see(page, 'Rewritten')

    await openFile(page, 'logo.svg')
    await expect
      .poll(() => page.getByAltText('logo.svg').evaluate((img: HTMLImageElement) => img.naturalWidth), {
        timeout: 20_000,
      })
      .toBe(40)
    await openFile(page, 'long.txt')
    await see(page, 'Too large to preview')
    await openFile(page, 'data.bin')
    await see(page, 'No preview')
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Download' }).click(),
    ])
    expect([download.suggestedFilename(), ...(await readFile(await download.path()))]).toEqual([
      'data.bin',
      0,
      255,
      1,
    ])

    await openFile(page, 'my src')
    await openFile(page, 'é#?&.txt')
    await page.waitForURL(/file=/)
    await page.reload()
    await see(page, 'awkward name')
    await page
      .getByRole('navigation', { name: 'Directory' })
      .getByRole('link', { name: '/workspace' })
      .click()
    await see(page, 'data.bin')
  })

  it('shows ports and live logs, and says when the sandbox is destroyed', async () => {
    const server = `require('http').createServer((request, response) => { console.log('got', request.url); response.end() }).listen(3000)`
    const { page, session } = await setUp({ 'server.js': server })
    await page.getByRole('tab', { name: 'Processes' }).click()
    await see(page, 'No processes have been started')
    const { id } = await session.startProcess({ command: 'node', args: ['server.js'] })
    const { host, hostPort } = await session.waitForPort(3000)
    await see(page, 'node server.js')
    await fetch(`http://${host}:${hostPort}/hello`)
    await see(page, 'got /hello')
    await session.stopProcess(id)
    await see(page, 'Stopped')

    await page.getByRole('tab', { name: 'Ports' }).click()
    await see(page, `${host}:${hostPort}`)

    await session.destroy()
    await see(page, 'This sandbox is no longer available')
    await page.getByRole('main').getByRole('link', { name: 'Sandboxes' }).click()
    await page.getByRole('region', { name: 'Sandboxes' }).getByText('Destroyed').waitFor()
  })
})

it('tells a provider with no ports or processes from a session that has none', async () => {
  const basic = {
    id: 'basic',
    provider: 'memory',
    workdir: '/work',
    listFiles: async () => [],
    readFile: async () => Buffer.of(),
  }
  const idle = { ...basic, id: 'idle', publishedPorts: [] }
  const { open, client } = await startStudio(
    [basic, idle].map((session) => agentFor(session as unknown as SandboxSession)),
  )
  const [first, second] = (await client.listSandboxes()).sandboxes

  const page = await open(`/sandboxes/${first?.ref}`)
  await see(page, 'This directory is empty')
  await page.getByRole('tab', { name: 'Processes' }).click()
  await see(page, 'Managed processes are not supported')
  await page.getByRole('tab', { name: 'Ports' }).click()
  await see(page, 'Published ports are not supported')
  await see(await open(`/sandboxes/${second?.ref}?tab=ports`), 'No ports are published')
})
