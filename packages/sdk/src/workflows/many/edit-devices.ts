import type { VelinClient } from '../../client/client.ts'
import { assertKeepsDevices } from '../../client/kept-fields.ts'
import { type DeviceFields, defaultDeviceFields } from '../../domain/device.ts'
import { errorOf, type VelinError } from '../../domain/errors.ts'
import { aboutChoices } from '../../sentences/catalogues/choices.ts'
import { aboutClient } from '../../sentences/catalogues/client.ts'
import type { Consent } from '../../wire/changes.ts'
import type { Device } from '../../wire/devices.ts'
import {
  type ChangeOptions,
  type ChangeOutcome,
  outcomeOf,
  withConsent,
} from '../changes/events.ts'
import { isSameValue } from '../edits/merge.ts'
import { type Saved, saveMerged } from '../edits/save-merged.ts'

type Fields = Partial<Omit<DeviceFields, 'shortname' | 'identificator'>>

/** A device as it was read, and the fields to give it. */
export interface DeviceChange {
  device: Device
  fields: Fields
}

/** Devices by the shortnames that they were read with, so that a clash names its device. */
type Batch = Record<string, Device>

function differing(before: Device, after: Device): Fields {
  const known = new Map(Object.entries(before))
  const entries = Object.entries(after)
  return Object.fromEntries(entries.filter(([key, value]) => !isSameValue(value, known.get(key))))
}

function given(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined))
}

function batchOf(changes: readonly DeviceChange[], of: (change: DeviceChange) => Device): Batch {
  return Object.fromEntries(changes.map((change) => [change.device.shortname, of(change)]))
}

function clashOver(fields: string[]): VelinError {
  return errorOf('stale', aboutClient.sameFields({ fields: fields.join(', ') }))
}

/** A change names a list's whole value, so one that has gained a member is not what it asked. */
function alteredLists(changes: readonly DeviceChange[], merged: Batch): string[] {
  return changes.flatMap(({ device: { shortname }, fields }) => {
    const values = new Map(Object.entries(merged[shortname] ?? {}))
    return Object.entries(fields)
      .filter(([key, value]) => Array.isArray(value) && !isSameValue(value, values.get(key)))
      .map(([key]) => `${shortname} ${key}`)
  })
}

/** Sends the changes once, merged with what others have saved since the devices were read. */
async function sendMerged(
  client: VelinClient,
  changes: readonly DeviceChange[],
  consent: Consent,
  signal: AbortSignal | undefined,
): Promise<ChangeOutcome> {
  // Each device carries its own version.
  const saved = (values: Batch): Saved<Batch> => ({ values, version: '' })
  let latest = batchOf(changes, ({ device }) => device)
  const outcome = await saveMerged({
    base: saved(latest),
    mine: batchOf(changes, ({ device, fields }) => ({ ...device, ...given(fields) })),
    async read() {
      const byId = new Map((await client.devices.list({}, { signal })).map((one) => [one.id, one]))
      latest = batchOf(changes, ({ device: { id, shortname: name } }) => {
        const device = byId.get(id)
        if (!device) throw errorOf('not-found', aboutChoices.gone({ name }))
        return device
      })
      return saved(latest)
    },
    save(merged) {
      const altered = alteredLists(changes, merged)
      if (altered.length > 0) throw clashOver(altered)
      const devices = Object.entries(merged).map(([name, device]) => ({
        id: device.id,
        fields: { ...differing(latest[name] ?? device, device), version: device.version },
      }))
      return client.bulk.editDevices({ ...consent, devices }, { signal })
    },
  })
  if (outcome.isSaved) return { type: 'outcome', ...outcome.result }
  throw clashOver(outcome.clashes.map(({ path: [name, ...field] }) => `${name} ${field.join('.')}`))
}

/**
 * Changes some fields of many devices, as one revision with one plan. What others have saved to other
 * fields since the devices were read is kept. Like an upload, it needs consent for grave consequences.
 */
export async function editDevices(
  client: VelinClient,
  changes: readonly DeviceChange[],
  options: ChangeOptions = {},
): Promise<ChangeOutcome> {
  const seen = new Set<number>()
  for (const { id, shortname: name } of changes.map(({ device }) => device)) {
    if (seen.has(id)) throw errorOf('invalid', aboutChoices.twice({ name }))
    seen.add(id)
  }
  // A call drops a key that it does not know, so a slip in plain JavaScript would save nothing.
  const known = ['port', ...Object.keys(defaultDeviceFields)]
  const field = changes
    .flatMap(({ fields }) => Object.keys(fields))
    .find((key) => !known.includes(key))
  if (field !== undefined) {
    throw errorOf('invalid', aboutClient.notEditable({ field, known: known.join(', ') }))
  }
  await assertKeepsDevices(
    client,
    changes.map(({ fields }) => fields),
  )
  async function* send(consent: Consent): AsyncGenerator<ChangeOutcome> {
    yield await sendMerged(client, changes, consent, options.signal)
  }
  return outcomeOf(withConsent(send, options))
}
