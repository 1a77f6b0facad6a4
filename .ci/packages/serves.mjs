// Usage: serves.mjs AGENT COMMAND…
// Starts the command, and checks that it serves the console and the agent, and stops when it is asked to.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'

const [agent, command, ...args] = process.argv.slice(2)
const env = { ...process.env, RUNNER_PORT: '0' }
const child = spawn(command, args, { env, stdio: ['ignore', 'pipe', 'inherit'], timeout: 60_000 })
const exited = once(child, 'exit')
try {
  let url
  for await (const line of createInterface(child.stdout)) {
    url = line.match(/^Greenroom is at (\S+)/)?.[1]
    if (url) break
  }
  assert.ok(url, 'The command printed no address.')
  assert.match(await (await fetch(`${url}/playground`)).text(), /\/_app\//)
  assert.equal((await (await fetch(`${url}/agents/${agent}`)).json()).id, agent)
} finally {
  child.kill()
}
assert.deepEqual(await exited, [0, null])
