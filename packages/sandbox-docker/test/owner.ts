// A program that opens a sandbox and never destroys it. With "stay" it runs until it is killed.
import { DockerSandbox } from '../src/index.ts'

const [image, owner = '', stay] = process.argv.slice(2)
const session = await new DockerSandbox({ image, pull: 'never', labels: { owner } }).createSession()
if (stay) await session.startProcess({ command: 'sleep', args: ['987'] })
console.log(session.containerName)
