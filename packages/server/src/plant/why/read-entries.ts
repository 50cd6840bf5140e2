import type { TimelineEntry } from '@velin/sdk'
import { aboutPlant, recognise } from '@velin/sdk/internal'
import type { SelectQueryBuilder } from 'kysely'
import type { Project } from '../../projects/project.ts'
import type { AlarmLogRow } from '../alarms/alarm-table.ts'
import { subjectOf } from '../alarms/alarms.ts'
import { PresentNames } from '../history/present-names.ts'
import { toMessage } from '../notifications/messages.ts'
import type { OutboxRow } from '../notifications/outbox-table.ts'
import type { LiveDb, OfDevice } from '../store/live-db.ts'
import type { Span } from './evidence.ts'

/** Of alarms and of messages, so many on each side of the incident's start are read. */
const mostEachWay = 50

type Timed<Row> = SelectQueryBuilder<{ rows: { time: number; id: number } }, 'rows', Row>

async function nearPivot<Row>(rows: Timed<Row>, window: Span, pivot: number) {
  const some = (from: number, to: number, order: 'asc' | 'desc'): Promise<Row[]> =>
    rows
      .where((eb) => eb.between('time', from, to))
      .orderBy('time', order)
      .orderBy('id', order)
      .limit(mostEachWay + 1)
      .execute()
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
  { window, pivot }: { window: Span; pivot: number },
): Promise<{ entries: TimelineEntry[]; isCut: boolean }> {
  const changes = db
    .selectFrom('alarm_log as rows')
    .selectAll()
    .where((eb) => eb.and(owner))
  const outbox = db
    .selectFrom('outbox as rows')
    .selectAll()
    .where((eb) => eb.and(owner))
  const alarms = await nearPivot<AlarmLogRow>(changes, window, pivot)
  const messages = await nearPivot<OutboxRow>(outbox, window, pivot)
  const hasVariables = alarms.rows.some(({ variable }) => variable !== null)
  const names = hasVariables ? await PresentNames.of(project, 'alarm') : undefined
  const renamed = (await names?.rename(alarms.rows)) ?? alarms.rows
  return {
    entries: [...renamed.map(alarmEntry), ...messages.rows.map(messageEntry)],
    isCut: alarms.isCut || messages.isCut,
  }
}
