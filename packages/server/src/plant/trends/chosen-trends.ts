import { nameKey, type TrendFilter, type VariableChoice } from '@velin/sdk'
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

/** In the order of the preset, and then of the names. One that was unticked still has its past. */
export async function chooseTrends(
  scope: Scope,
  filter: TrendFilter & VariableChoice,
): Promise<Trend[]> {
  const codes = await codesOfPreset(scope, filter)
  const isChosen = await chosenBy(scope, filter)
  const all = (await scope.project.digests('device'))
    .flatMap(trendsOf)
    .filter(({ fullVariable }) => scope.visibility?.variable(fullVariable) ?? true)
    .filter(({ fullVariable }) => isChosen(fullVariable))
  const names = filter.variables ?? []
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
