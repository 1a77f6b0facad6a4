import { type SandboxPort, SandboxPortError } from '@greenroom/studio-types'
import type { ContainerInspectInfo, PortMap } from 'dockerode'
import type { PortRequest } from '../options.ts'

const LOOPBACK = '127.0.0.1'

export function portBindings(ports: readonly (number | PortRequest)[], network: string): PortMap {
  if (ports.length > 0 && /^(none$|host$|container:)/.test(network)) {
    throw new SandboxPortError(
      `Ports cannot be published with the network "${network}". Set network to true or to a bridged network's name.`,
    )
  }
  const bindings: PortMap = {}
  for (const port of ports) {
    const { containerPort, hostPort }: PortRequest = typeof port === 'number' ? { containerPort: port } : port
    const key = `${checkPort(containerPort)}/tcp`
    if (bindings[key]) throw new SandboxPortError(`The port ${containerPort} is listed twice.`)
    bindings[key] = [
      { HostIp: LOOPBACK, HostPort: hostPort === undefined ? '' : String(checkPort(hostPort)) },
    ]
  }
  return bindings
}

export function publishedPorts(container: ContainerInspectInfo): SandboxPort[] {
  return Object.entries(container.NetworkSettings.Ports ?? {})
    .flatMap(([key, bindings]) =>
      (bindings ?? []).map(({ HostIp, HostPort }) => ({
        containerPort: Number.parseInt(key, 10),
        host: HostIp,
        hostPort: Number(HostPort),
        protocol: 'tcp',
      })),
    )
    .sort((a, b) => a.containerPort - b.containerPort)
}

/** The error for a container that could not start because a host port is taken, if that was why. */
export function takenPortError(cause: unknown): SandboxPortError | undefined {
  if (!(cause instanceof Error)) return undefined
  if (!/already (allocated|in use)|ports are not available/i.test(cause.message)) return undefined
  const address = /127\.0\.0\.1:\d+/.exec(cause.message)?.[0] ?? 'A host port'
  return new SandboxPortError(
    `${address} is already in use. Stop what listens there, or leave hostPort out to get a free port.`,
    { cause },
  )
}

function checkPort(port: number): number {
  if (Number.isInteger(port) && port >= 1 && port <= 65_535) return port
  throw new SandboxPortError(`A port is a whole number from 1 to 65535, not ${port}.`)
}
