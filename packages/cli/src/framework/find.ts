import {
  type Device,
  type DisplaySummary,
  nameKey,
  type Project,
  type VelinClient,
} from '@velin/sdk'
import { closestName } from '@velin/sdk/internal'
import { CommandError, UsageError } from './exit.ts'
import { perhaps, UnknownName } from './unknown-name.ts'

/** How things of one kind are told apart. */
export interface Kind<T> {
  /** Such as `device`. */
  noun: string
  nameOf(item: T): string
  /** The command that lists them. By default `velin NOUN list`. */
  listedBy?: string
}

/** The failure for a name or a pattern that none of a kind's things has. */
export function unknown<T>(
  fault: string,
  { noun, listedBy: hint = `velin ${noun} list` }: Kind<T>,
  name: string,
  nearest: string | undefined,
): CommandError {
  return noun === 'device' || noun === 'preset'
    ? new UnknownName(fault, { kind: noun, name }, { nearest, hint })
    : new CommandError(perhaps(fault, nearest), { code: 'not-found', hint })
}

/**
 * Picks one thing by its id or by its name, ignoring case. `id:7` is only ever an id, and `name:7`
 * only ever a name.
 */
export function pick<T extends { id: number }>(items: T[], reference: string, kind: Kind<T>): T {
  const [, only, text = ''] = /^(?:(id|name):)?(.*)$/s.exec(reference) ?? []
  const key = nameKey(text)
  const matches = items.filter(
    (item) =>
      (only !== 'name' && String(item.id) === text) ||
      (only !== 'id' && nameKey(kind.nameOf(item)) === key),
  )
  const [match, ...others] = matches
  if (!match) {
    const isId = only === 'id' || /^\d+$/.test(text)
    const nearest = isId ? undefined : closestName(text, items.map(kind.nameOf))
    throw unknown(`There is no ${kind.noun} "${text}".`, kind, text, nearest)
  }
  if (others.length === 0) return match
  const choices = matches.map((item) => `id:${item.id} for ${kind.nameOf(item)}`)
  throw new UsageError(`"${text}" fits more than one ${kind.noun}.`, choices.join(', or '))
}

/** Picks several things, each once. One that is not found fails them all. */
export function pickEach<T extends { id: number }>(
  items: T[],
  references: string[],
  kind: Kind<T>,
): T[] {
  return [...new Set(references.map((reference) => pick(items, reference, kind)))]
}

export const projectKind: Kind<Project> = { noun: 'project', nameOf: ({ name }) => name }

export const deviceKind: Kind<Device> = { noun: 'device', nameOf: ({ shortname }) => shortname }

export const displayKind: Kind<DisplaySummary> = { noun: 'display', nameOf: ({ name }) => name }

/** A device of the client's project, by id or shortname. */
export async function findDevice(client: VelinClient, reference: string): Promise<Device> {
  return pick(await client.devices.list(), reference, deviceKind)
}

/** A display of the client's project, by id or name. */
export async function findDisplay(client: VelinClient, reference: string): Promise<DisplaySummary> {
  return pick(await client.displays.list(), reference, displayKind)
}
