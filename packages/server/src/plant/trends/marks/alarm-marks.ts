import { nameKey, type TrendMarks } from '@velin/sdk'
import type { AlarmLogRow } from '../../alarms/alarm-table.ts'
import { PresentNames } from '../../history/present-names.ts'
import { readWindow, rowsOf, type Walk, windowsOf } from '../../history/windows.ts'
import { isVisible, type Scope } from '../../scope.ts'
import { openLive } from '../../store/open.ts'
import type { Trend } from '../chosen-trends.ts'
import type { Range } from '../store/index.ts'
import { type AlarmMark, gather } from './gather.ts'

const mostMarks = 2000
const mostRead = 50_000

function markOf(row: AlarmLogRow): AlarmMark {
  const { device, variable, description, unit, level, priority, quiet } = row
  const time = new Date(row.time)
  const raised = row.change === 'raised' ? 1 : 0
  return {
    ...{ time, until: time, raised, returned: 1 - raised },
    ...{ device, variable, description, value: JSON.parse(row.value), unit },
    ...(level && { level, limit: row.limit_value }),
    ...(priority && { priority }),
    ...(quiet && { quiet }),
  }
}

/** The raisings and returns of the trends' variables and of their devices, newest first. */
async function* marksOf(
  scope: Scope & { signal?: AbortSignal },
  trends: readonly Trend[],
  { from, to }: Range,
): AsyncGenerator<AlarmMark[]> {
  const keys = new Set(trends.map(({ fullVariable }) => nameKey(fullVariable)))
  const codes = trends.flatMap(({ settings }) => settings.codes?.alarm ?? [])
  const all = rowsOf(await openLive(scope), 'alarm_log', scope.project.id)
  const theirs = all
    .where('device_id', 'in', [...new Set(trends.map(({ deviceId }) => deviceId))])
    .where('change', 'in', ['raised', 'returned'])
    .where((eb) =>
      // The Code finds rows from before a rename, and the name those of an alarm that was deleted.
      eb.or([
        eb('code', '<=', 0),
        eb('code', 'in', [0, ...codes]),
        eb('name_key', 'in', [...keys]),
      ]),
    )
  const names = await PresentNames.of(scope.project, 'alarm')
  const walk: Walk = {
    from: new Date(from),
    to: new Date(to),
    direction: 'desc',
    signal: scope.signal,
  }
  for await (const window of windowsOf(all, walk)) {
    for await (const rows of readWindow<AlarmLogRow>(all, theirs.where(window), walk)) {
      yield ((await names?.rename(rows)) ?? rows)
        .filter((row) => (row.variable === null || keys.has(row.name_key)) && isVisible(scope, row))
        .map(markOf)
    }
  }
}

export async function readAlarmMarks(
  scope: Scope & { signal?: AbortSignal },
  trends: readonly Trend[],
  range: Range,
): Promise<Pick<TrendMarks, 'alarms' | 'alarmsFrom'>> {
  const found: AlarmMark[] = []
  for await (const marks of marksOf(scope, trends, range)) {
    if (found.push(...marks) > mostRead) break
  }
  const firstLeftOut = found[mostRead]
  const from = firstLeftOut ? firstLeftOut.time.getTime() + 1 : range.from
  const kept = found.reverse().filter(({ time }) => time.getTime() >= from)
  kept.sort((a, b) => a.time.getTime() - b.time.getTime())
  return {
    alarms: gather(kept, { from, to: range.to }, mostMarks),
    ...(firstLeftOut && { alarmsFrom: new Date(from) }),
  }
}
