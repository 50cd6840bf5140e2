import type { TimelineEntry } from '@velin/sdk'
import { aboutPlant, recognise } from '@velin/sdk/internal'
import { type Direction, firstOf } from '../../platform/storage/scan.ts'
import type { Project } from '../../projects/project.ts'
import type { AlarmLogRow } from '../alarms/alarm-table.ts'
import { subjectOf } from '../alarms/alarms.ts'
import { PresentNames } from '../history/present-names.ts'
import { indexedWidth, type Rows, readAll, rowsOf } from '../history/windows.ts'
import { toMessage } from '../notifications/messages.ts'
import type { OutboxRow } from '../notifications/outbox-table.ts'
import type { LiveDb, OfDevice } from '../store/live-db.ts'
import type { Span } from './evidence.ts'

/** Of alarms and of messages, so many on each side of the incident's start are read. */
const mostEachWay = 50

async function nearPivot<Row extends { time: number; id: number }>(
  all: Rows,
  deviceId: number,
  { window, pivot, width }: { window: Span; pivot: number; width?: number },
) {
  async function some(from: number, to: number, direction: Direction): Promise<Row[]> {
    const walk = { from: new Date(from), to: new Date(to + 1), direction, width }
    const pages = readAll<Row>(all, all.where('device_id', '=', deviceId), walk)
    const rows = await firstOf(pages, mostEachWay + 1)
    rows.sort((a, b) => a.time - b.time || a.id - b.id)
    return direction === 'asc' ? rows : rows.reverse()
  }
  const [before, after] = [
    await some(window.from, pivot, 'desc'),
    await some(pivot + 1, window.to, 'asc'),
  ]
  return {
    rows: [...before.slice(0, mostEachWay).reverse(), ...after.slice(0, mostEachWay)],
    isCut: Math.max(before.length, after.length) > mostEachWay,
  }
}

function alarmEntry(row: AlarmLogRow): TimelineEntry {
  const { alarmId, variable, description, value, unit } = subjectOf(row)
  const isMeasured = value !== null && row.author === null
  return {
    key: `alarm ${row.id}`,
    time: new Date(row.time),
    kind: 'alarm',
    state: row.change,
    alarmId,
    variable: variable ?? undefined,
    text: description,
    value: isMeasured ? `${value} ${unit}`.trim() : undefined,
    author: row.author ?? undefined,
    note: row.author ? row.note : recognise(row.note, Object.values(aboutPlant)),
  }
}

function messageEntry(row: OutboxRow): TimelineEntry {
  const { id, time, sentAt, state, recipient, subject, detail, variable } = toMessage(row)
  return {
    key: `message ${id}`,
    time: sentAt ?? time,
    kind: 'message',
    messageId: id,
    state,
    address: row.channel === 'none' ? undefined : recipient,
    text: subject || undefined,
    note: state === 'sent' ? undefined : detail,
    variable,
  }
}

/** A device's alarms and messages within a window, or those of them that lie nearest to a time. */
export async function readEntries(
  db: LiveDb,
  project: Project,
  owner: OfDevice,
  near: { window: Span; pivot: number },
): Promise<{ entries: TimelineEntry[]; isCut: boolean }> {
  const { project_id: projectId, device_id: deviceId } = owner
  const changes = rowsOf(db, 'alarm_log', projectId)
  const alarms = await nearPivot<AlarmLogRow>(changes, deviceId, { ...near, width: indexedWidth })
  const messages = await nearPivot<OutboxRow>(rowsOf(db, 'outbox', projectId), deviceId, near)
  const hasVariables = alarms.rows.some(({ variable }) => variable !== null)
  const names = hasVariables ? await PresentNames.of(project, 'alarm') : undefined
  const renamed = (await names?.rename(alarms.rows)) ?? alarms.rows
  return {
    entries: [...renamed.map(alarmEntry), ...messages.rows.map(messageEntry)],
    isCut: alarms.isCut || messages.isCut,
  }
}
