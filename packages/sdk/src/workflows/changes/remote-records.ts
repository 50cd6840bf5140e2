import type { VelinClient } from '../../client/client.ts'
import { byNameKey, nameKey } from '../../domain/names.ts'
import type {
  DeviceRecord,
  RecordKind,
  RecordOutline,
  Records,
} from '../../domain/records/records.ts'
import {
  type DataType,
  type DefinitionKind,
  type StoredVariable,
  splitVariableName,
} from '../../domain/variable.ts'
import { changeVariable } from '../../domain/variable-changes.ts'
import type { Definitions, DeviceVariable } from '../../wire/definitions.ts'
import type { Device } from '../../wire/devices.ts'
import type { ProjectOutline, RecordSource } from './record-store.ts'

type DefinitionRows = Record<DefinitionKind, Map<string, Definitions[DefinitionKind]>>

/** The specification's calls cannot read an image, so its size has to stand for its contents. */
export const hashOfSize = (size: number | null): string => `${size} B`

function deviceOutline(device: Device): RecordOutline<'device'> {
  const { comStatus: _on, lastMessage: _last, etalon: _etalon, ...rest } = device
  const { variableCount: _count, version: _version, ...fields } = rest
  return fields
}

function storedVariable(row: DeviceVariable, rows: DefinitionRows): StoredVariable {
  const key = nameKey(row.variable)
  const [alarm, event, trend] = [rows.alarm.get(key), rows.event.get(key), rows.trend.get(key)]
  const defined = alarm ?? event ?? trend
  const { type, ...settings } = row
  const variable: StoredVariable = {
    name: splitVariableName(row.variable).name,
    // Empty from a server that does not tell types. Such a device is never taken as unchanged.
    type: type as DataType,
    ...(defined && { codes: { alarm: alarm?.id, event: event?.id, trend: trend?.id } }),
  }
  return changeVariable(variable, { ...settings, longUserDesc: defined?.longUserDesc })
}

/** A project's records, as far as the specification's calls show them. Each is asked for once. */
export async function remoteRecords(
  client: VelinClient,
  signal: AbortSignal | undefined,
): Promise<RecordSource> {
  const options = { signal }
  const [project, smsSets, devices, presets, backgrounds, displays, users] = await Promise.all([
    client.projects.info({}, options),
    client.smsSets.list({}, options),
    client.devices.list({}, options),
    client.presets.list({}, options),
    client.backgrounds.list({}, options),
    client.displays.list({}, options),
    client.members.listUsers({}, options),
  ])
  const { name, location, description, status } = project
  const outlines: Partial<ProjectOutline> = {
    project: [{ id: 0, name, location, description, status }],
    smsSet: smsSets,
    device: devices.map(deviceOutline),
    preset: presets.map(({ id, name, trends }) => ({ id, name, trends: trends.map((t) => t.id) })),
    background: backgrounds.map(({ name, size }, id) => {
      return { id, name, size: size ?? 0, hash: hashOfSize(size) }
    }),
    display: displays.map(({ version: _version, ...fields }) => fields),
    member: users.map(({ user: { id, username }, level, extraConf }) => {
      return { id, role: 'user', username, level, extraConf }
    }),
  }

  let definitions: Promise<DefinitionRows> | undefined
  async function readDefinitions(): Promise<DefinitionRows> {
    const byVariable = async <Row extends Definitions[DefinitionKind]>(rows: Promise<Row[]>) =>
      byNameKey(await rows, ({ fullVariable }) => fullVariable)
    return {
      alarm: await byVariable(client.definitions.listAlarms({}, options)),
      event: await byVariable(client.definitions.listEvents({}, options)),
      trend: await byVariable(client.definitions.listTrends({}, options)),
    }
  }

  async function readDevice(outline: RecordOutline<'device'>): Promise<DeviceRecord> {
    definitions ??= readDefinitions()
    const defined = await definitions
    const rows = await client.definitions.listVariables({ deviceId: outline.id }, options)
    return { ...outline, variables: rows.map((row) => storedVariable(row, defined)), vanished: [] }
  }

  async function read(kind: RecordKind, id: number): Promise<unknown> {
    const isWanted = (record: { id: number }): boolean => record.id === id
    const device = kind === 'device' && outlines.device?.find(isWanted)
    if (device) return readDevice(device)
    const outline = outlines[kind]?.find(isWanted)
    if (!outline || kind !== 'display') return outline
    return { ...outline, elements: (await client.displays.get({ id }, options)).elements }
  }

  const asked = new Map<string, Promise<unknown>>()
  return {
    list: async (kind) => outlines[kind] ?? [],
    get<Kind extends RecordKind>(kind: Kind, id: number) {
      const key = `${kind} ${id}`
      if (!asked.has(key)) asked.set(key, read(kind, id))
      return asked.get(key) as Promise<Records[Kind] | undefined>
    },
    trendNames: async () =>
      new Map(presets.flatMap(({ trends }) => trends.map((t) => [t.id, t.fullVariable] as const))),
    wasHeard: async (id) => devices.some((device) => device.id === id && device.lastMessage),
  }
}
