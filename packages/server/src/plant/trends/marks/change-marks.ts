import { type FieldChange, nameKey, splitVariableName, type TrendMarks } from '@velin/sdk'
import { changeOf, type DeviceRecord, differenceOf, type StoredVariable } from '@velin/sdk/internal'
import { breathe } from '../../../platform/breathe.ts'
import { groupBy } from '../../../platform/group.ts'
import { revisionOf, versionAt } from '../../../projects/history/versions.ts'
import type { Project } from '../../../projects/project.ts'
import type { Scope } from '../../scope.ts'
import type { Trend } from '../chosen-trends.ts'
import type { Range } from '../store/index.ts'

/** Each is unpacked whole, with the one before it. */
const mostVersions = 1000
const mostLines = 200

/** A device's fields that change neither what is measured nor whether it is heard. */
const saysNothing = /^(longname|description|location|smsUsers|labels\..*|definitions)$/

/** A trend's Code follows its variable through renames. Before it had one, the name has to tell. */
function variableOf(device: DeviceRecord, trend: Trend): StoredVariable | undefined {
  const all = [...device.variables, ...device.vanished]
  const key = nameKey(trend.settings.name)
  return (
    all.find(({ codes }) => codes?.trend === trend.id) ??
    all.find(({ codes, name }) => codes?.trend === undefined && nameKey(name) === key)
  )
}

/** What a revision did to a device and to these trends of it, under the names of today. */
async function linesOf(
  project: Project,
  revision: number,
  trends: Trend[],
): Promise<FieldChange[]> {
  const [first] = trends
  if (!first) return []
  const before = await versionAt(project, 'device', first.deviceId, revision - 1)
  const after = await versionAt(project, 'device', first.deviceId, revision)
  const shortname = splitVariableName(first.fullVariable).module
  if (!before || !after) {
    const action = after ? 'add' : 'remove'
    return [{ action, part: shortname, field: '', before: null, after: null }]
  }
  const namesIn = (device: DeviceRecord): Map<string, string> =>
    new Map(
      trends.flatMap((trend) => {
        const name = variableOf(device, trend)?.name
        return name === undefined ? [] : [[nameKey(name), trend.fullVariable] as const]
      }),
    )
  const [old, fresh] = [namesIn(before), namesIn(after)]
  const noNames = { trends: new Map(), displays: new Map(), presets: new Map() }
  const lines = differenceOf(changeOf('device', before, after), noNames)?.fields ?? []
  return lines.flatMap((line) => {
    if (!line.part) return saysNothing.test(line.field) ? [] : { ...line, part: shortname }
    // One that is removed may leave its name to another.
    const part = (line.action === 'remove' && !line.field ? old : fresh).get(nameKey(line.part))
    return part === undefined ? [] : { ...line, part }
  })
}

export async function readChangeMarks(
  { project, signal }: Scope & { signal?: AbortSignal },
  trends: readonly Trend[],
  range: Range,
): Promise<Pick<TrendMarks, 'changes' | 'changesFrom'>> {
  const byDevice = groupBy(trends, ({ deviceId }) => deviceId)
  const versions = await project.db
    .selectFrom('record_version')
    .innerJoin('revision', 'revision.number', 'record_version.revision')
    .select(['number', 'time', 'id'])
    .where('kind', '=', 'device')
    .where('id', 'in', [...byDevice.keys()])
    .where('time', '>=', range.from)
    .where('time', '<', range.to)
    .orderBy('number', 'desc')
    .orderBy('id')
    .limit(mostVersions + 1)
    .execute()
  const firstLeftOut = versions[mostVersions]
  const whole = versions.filter(({ number }) => number !== firstLeftOut?.number)
  const changes: TrendMarks['changes'] = []
  for (const [revision, touched] of groupBy(whole, ({ number }) => number)) {
    const lines: FieldChange[] = []
    for (const { id } of touched) {
      await breathe(signal)
      lines.push(...(await linesOf(project, revision, byDevice.get(id) ?? [])))
    }
    if (lines.length === 0) continue
    const { time, actor: author, action: summary, message } = await revisionOf(project, revision)
    changes.unshift({
      ...{ revision, time: new Date(time), author, summary },
      ...(message !== null && { message }),
      fields: lines.slice(0, mostLines),
      omitted: Math.max(0, lines.length - mostLines),
    })
  }
  return { changes, ...(firstLeftOut && { changesFrom: new Date(firstLeftOut.time + 1) }) }
}
