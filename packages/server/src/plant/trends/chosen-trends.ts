import { nameKey, splitVariableName, type TrendFilter, type VariableChoice } from '@velin/sdk'
import {
  aboutPlant,
  type DeviceVariables,
  errorOf,
  Scale,
  type StoredVariable,
} from '@velin/sdk/internal'
import { day, minute, second } from '../../platform/time.ts'
import { type DefinitionRow, definitionsOf } from '../../projects/definitions/rows.ts'
import type { Head } from '../../projects/record-rows.ts'
import { chosenBy } from '../choice.ts'
import type { Scope } from '../scope.ts'
import type { Range } from './store/index.ts'

/** A trend, with its device's id and timeout in seconds. */
export type Trend = DefinitionRow & {
  deviceId: number
  timeout: number
  scale: Scale
  settings: StoredVariable
}

const mostReadApart = 40

export function rangeOf(filter: TrendFilter): Range {
  const to = filter.to?.getTime() ?? Date.now() + 1
  const from = filter.from?.getTime() ?? to - day
  if (from >= to) throw errorOf('invalid', aboutPlant.backwardRange())
  return { from, to }
}

async function codesOfPreset(
  { project }: Scope,
  { preset, presetName }: TrendFilter,
): Promise<number[] | undefined> {
  if (preset !== undefined) return (await project.get('preset', preset)).trends
  return presetName ? (await project.named('preset', presetName)).trends : undefined
}

function trendsOf(device: Head<'device'> & { digest: DeviceVariables }): Trend[] {
  const { id: deviceId, shortname, digest, timeout } = device
  const all = [...digest.variables, ...digest.vanished]
  const byCode = new Map(all.map((variable) => [variable.codes?.trend, variable]))
  return definitionsOf(shortname, digest, 'trend').flatMap((row) => {
    const settings = byCode.get(row.id)
    return settings ? [{ ...row, deviceId, timeout, scale: new Scale(settings), settings }] : []
  })
}

/** A chart of a few names is read again and again, and must not go through 10,000 trends each time. */
async function devicesOf(
  { project }: Scope,
  names: string[],
): Promise<Parameters<typeof trendsOf>[0][]> {
  const keys = new Set(names.map((name) => nameKey(splitVariableName(name).module)))
  if (keys.size === 0 || keys.size > mostReadApart) return project.digests('device')
  const heads = (await project.list('device')).filter(({ shortname }) =>
    keys.has(nameKey(shortname)),
  )
  const devices = []
  for (const { id } of heads) devices.push(...(await project.digests('device', id)))
  return devices
}

/** In the order of the preset, and then of the names. One that was unticked still has its past. */
export async function chooseTrends(
  scope: Scope,
  filter: TrendFilter & VariableChoice,
): Promise<Trend[]> {
  const codes = await codesOfPreset(scope, filter)
  const isChosen = await chosenBy(scope, filter)
  const names = filter.variables ?? []
  const all = (await devicesOf(scope, codes ? [] : names))
    .flatMap(trendsOf)
    .filter(({ fullVariable }) => scope.visibility?.variable(fullVariable) ?? true)
    .filter(({ fullVariable }) => isChosen(fullVariable))
  if (!codes && names.length === 0) return all.filter(({ active }) => active)
  const byCode = new Map(all.map((trend) => [trend.id, trend]))
  const byName = new Map(all.map((trend) => [nameKey(trend.fullVariable), trend]))
  const ofPreset = (codes ?? []).flatMap((code) => byCode.get(code) ?? [])
  return [...new Set([...ofPreset, ...names.flatMap((name) => byName.get(nameKey(name)) ?? [])])]
}

/** A sample is stored as a double, whatever its variable's type. */
export function shown(raw: number, { scale }: Trend): number {
  return Number(scale.shown(raw, 'LREAL'))
}

/** Samples further apart have a gap between them. A device may send less often than it is sampled. */
export function gapOf({ period, timeout }: Pick<Trend, 'period' | 'timeout'>): number {
  return Math.max(period * 1.5 * minute, timeout * second)
}
