import type { Server } from 'node:http'
import { isIP, isIPv6, type AddressInfo } from 'node:net'
import { networkInterfaces } from 'node:os'
import type { FastifyRequest } from 'fastify'
import ipaddr from 'ipaddr.js'

const isLoopback = (host: string): boolean =>
  /^((::ffff:)?127(\.\d+){3}|\[?::1]?|(.+\.)?localhost)$/.test(host)

const isEverywhere = (address: string): boolean => address === '0.0.0.0' || address === '::'

function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`
}

function ownNetworkAddress(): string | undefined {
  const addresses = Object.values(networkInterfaces())
    .flatMap((each = []) => each)
    .filter(
      ({ family, internal, address }) =>
        family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .map(({ address }) => address)
  // 172.x is most often a bridge to containers, which no phone can reach.
  return addresses.find((address) => !address.startsWith('172.')) ?? addresses[0]
}

/** Where this computer reaches a listening server. */
export function localUrlOf(server: Server): string {
  const { address, port } = server.address() as AddressInfo
  return urlOf(isEverywhere(address) ? '127.0.0.1' : address, port)
}

/** Where other devices reach a listening server, if they can. */
export function networkUrlOf(server: Server): string | null {
  const listening = server.address() as AddressInfo | null
  if (listening === null || isLoopback(listening.address)) return null
  const host = isEverywhere(listening.address) ? ownNetworkAddress() : listening.address
  return host === undefined ? null : urlOf(host, listening.port)
}

/** Only a browser on this computer needs to be told, and strangers have no business knowing. */
export function networkUrlFor({ ip, hostname, server }: FastifyRequest): string | null {
  const isHere = isLoopback(ip) && (isLoopback(hostname) || isEverywhere(hostname))
  return isHere ? networkUrlOf(server.server) : null
}

// Some proxies add the caller's port, which changes with each connection.
const WITH_PORT = /^\[(.*)](?::\d+)?$|^([\d.]+):\d+$/

/** What limits count a caller by. An IPv6 device picks its own last 64 bits, so those are left out. */
export function addressOf({ ip, socket }: FastifyRequest): string {
  // Neither is known once the connection has closed.
  const given = (ip as string | undefined)?.replace(WITH_PORT, '$1$2')
  const text = [given, socket.remoteAddress].find((each) => each !== undefined && isIP(each) !== 0)
  if (text === undefined || !isIPv6(text)) return text ?? ''
  const address = ipaddr.IPv6.parse(text.replace(/%.*/, ''))
  if (address.isIPv4MappedAddress()) return address.toIPv4Address().toString()
  return address.toNormalizedString().split(':', 4).join(':')
}
