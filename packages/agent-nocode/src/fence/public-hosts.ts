import { isIP } from 'node:net'
import { networkInterfaces } from 'node:os'
import ipaddr from 'ipaddr.js'

const LOCAL_NAME = /^[^.]*$|\.(localhost|local|localdomain|internal|arpa|home|lan|svc)$/
const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3')
/** Azure's host agent answers at an address from a public range. */
const AZURE_HOST = '168.63.129.16'

/** Without case, a final dot or the brackets of an IPv6 address. */
export function plainHost(host: string): string {
  return host.toLowerCase().replace(/^\[|\]$|\.+$/g, '')
}

/** Why a plain host is refused before it is resolved, if it is. */
export function nameRefusal(host: string): string | undefined {
  if (isIP(host)) return 'is an IP address, and requests go only to public names'
  if (LOCAL_NAME.test(host)) return 'is a local name, and requests go only to the public internet'
  return undefined
}

/** An IPv6 address that carries an IPv4 one (mapped, NAT64, 6to4, Teredo) is never public. */
export function isPublicAddress(address: string): boolean {
  if (!isIP(address) || !ipaddr.isValid(address) || address === AZURE_HOST) return false
  const parsed = ipaddr.parse(address)
  return parsed.range() === 'unicast' && (parsed instanceof ipaddr.IPv4 || parsed.match(GLOBAL_IPV6))
}

/** A request to the machine's own public address never leaves it, and so passes no firewall in front of it. */
export function isOwnAddress(address: string): boolean {
  const plain = (text: string): string => ipaddr.parse(text).toString()
  return Object.values(networkInterfaces()).some((own) =>
    own?.some((each) => plain(each.address) === plain(address)),
  )
}
