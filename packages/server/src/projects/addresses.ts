import { lookup } from 'node:dns/promises'
import { isIP, SocketAddress } from 'node:net'
import { messageOf } from '@velin/sdk'
import {
  aboutAuditActions,
  aboutAuditDetails,
  aboutConnectionNotices,
  aboutGateways,
  aboutRecords,
  errorOf,
  httpsHostOf,
} from '@velin/sdk/internal'
import type { Actor } from '../accounts/actor.ts'
import { audit } from '../accounts/audit.ts'
import type { Platform } from '../platform/platform.ts'
import type { ProjectChange } from './change.ts'
import { isPublicAddress } from './public-address.ts'
import { deviceFileOf, isSerialPort } from './serial-ports.ts'

/** One spelling for each address, with an IPv4 address never in its IPv6 form. */
export function canonicalAddress(ip: string): string {
  if (isSerialPort(ip)) return ip.startsWith('/') ? ip : ip.toUpperCase()
  if (isIP(ip) !== 6) return httpsHostOf(ip) ?? ip
  return new SocketAddress({ address: ip, family: 'ipv6' }).address.replace(/^::ffff:(?=.*\.)/, '')
}

/** Gives the IP addresses of a host name. */
export type LookUp = (host: string) => Promise<string[]>

const lookingUp = new Map<string, Promise<string[]>>()

/** Callers share a lookup, as each holds one of the process's few threads while DNS is silent. */
export const systemLookUp: LookUp = (host) => {
  const found =
    lookingUp.get(host) ??
    lookup(host, { all: true, order: 'ipv4first' })
      .then((entries) => entries.map(({ address }) => address))
      .finally(() => lookingUp.delete(host))
  lookingUp.set(host, found)
  return found
}

export async function addressesOfHost(host: string, lookUp = systemLookUp): Promise<string[]> {
  if (isIP(host) || isSerialPort(host)) return [canonicalAddress(host)]
  try {
    return (await lookUp(host)).map(canonicalAddress)
  } catch (error) {
    throw errorOf('invalid', aboutRecords.noHost({ host, cause: messageOf(error) }))
  }
}

/** Those of some addresses that are in the project's list, in their order. */
export async function listedAmong(
  { storage }: Pick<Platform, 'storage'>,
  projectId: number,
  addresses: string[],
): Promise<string[]> {
  const listed = await storage.system
    .selectFrom('allowed_address')
    .select('address')
    .where('project_id', '=', projectId)
    .where('address', 'in', addresses)
    .execute()
  return addresses.filter((one) => listed.some((row) => row.address === one))
}

/**
 * Looks a host up and gives an IP address of it that the project may reach, or refuses. Connect to
 * that address and not to the name, which could resolve differently the next time. A serial port is
 * only looked for in the project's list, since another server may be the one that has it.
 */
export async function allowedAddressOf(
  platform: Pick<Platform, 'storage'>,
  projectId: number,
  host: string,
): Promise<string> {
  const addresses = await addressesOfHost(host)
  const [address] = await listedAmong(platform, projectId, addresses)
  if (address) return address
  if (isSerialPort(host))
    throw errorOf('forbidden', aboutConnectionNotices.portNotAllowed({ path: host }))
  const named = isIP(host) ? host : `${host} (${addresses.join(', ')})`
  throw errorOf('forbidden', aboutRecords.addressNotAllowed({ address: named }))
}

/**
 * Gives the device file of a serial port that the project may open, or refuses. Open that file and
 * not the path, which may be one of several links to it.
 */
export async function allowedSerialPortOf(
  platform: Pick<Platform, 'storage'>,
  projectId: number,
  path: string,
): Promise<string> {
  if (!isSerialPort(path)) throw errorOf('invalid', aboutConnectionNotices.noSuchPort({ path }))
  // The list comes first, so that no answer tells what a path that is not allowed holds.
  return deviceFileOf(await allowedAddressOf(platform, projectId, path))
}

/**
 * What the list keeps of a host: the addresses that it has now, as its owner could repoint the name.
 * Only `https://HOST` is kept by name, and that leads to none but public addresses.
 */
async function entriesFor(host: string, lookUp?: LookUp): Promise<string[]> {
  const origin = httpsHostOf(host)
  if (!origin) return addressesOfHost(host, lookUp)
  const { hostname } = new URL(origin)
  const addresses = await addressesOfHost(hostname, lookUp)
  if (addresses.some(isPublicAddress)) return [origin]
  throw errorOf(
    'invalid',
    aboutGateways.notPublic({ host: hostname, addresses: addresses.join(', ') }),
  )
}

export async function allowHost(
  { storage, events }: Pick<Platform, 'storage' | 'events'>,
  projectId: number,
  actor: Actor,
  host: string,
  lookUp?: LookUp,
): Promise<void> {
  const own = { project_id: projectId, allowed_by: actor.username }
  const added = await storage.system
    .insertInto('allowed_address')
    .values((await entriesFor(host, lookUp)).map((address) => ({ ...own, address })))
    .onConflict((known) => known.doNothing())
    .returning('address')
    .execute()
  for (const { address } of added) {
    const detail = aboutAuditDetails.project({ id: projectId })
    await audit(storage.system, actor, aboutAuditActions.allowedAddress(), address, detail)
  }
  if (added.length > 0) await events.publish('addressesChanged', { projectId })
}

/** Allows the addresses that a super admin has just saved. */
export async function allowSavedAddresses(
  platform: Pick<Platform, 'storage' | 'events' | 'log'>,
  { id, actor, savedAddresses }: ProjectChange,
): Promise<void> {
  for (const host of savedAddresses) {
    await allowHost(platform, id, actor, host).catch((error) => {
      platform.log.warn(`An address was not allowed: ${messageOf(error)}`, { projectId: id })
    })
  }
}
