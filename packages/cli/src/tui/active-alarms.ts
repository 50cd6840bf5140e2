import { type ActiveAlarm, followAlarms, inPriorityOrder, type VelinClient } from '@velin/sdk'
import { rankOfPriority } from '@velin/sdk/internal'
import { alarmColumns, limitColumn, priorityColumn } from '../commands/alarm/columns.ts'
import type { Column } from '../output/columns.ts'
import { plural } from '../output/text.ts'
import { formatTime } from '../output/time.ts'
import type { Host, Notice, Page } from './page.ts'
import { ListPage, onEnter } from './pages/list-page.tsx'
import { fieldsOf, TextPage } from './pages/text-page.tsx'

/** In milliseconds. The rows of a storm take a while to arrange, and keys must not wait for that. */
const restBetweenLists = 1000
const retryInterval = 5000

const { code, state, name, description, value, raised, by, note } = alarmColumns

const fields: Column<ActiveAlarm>[] = [
  description,
  priorityColumn,
  state,
  limitColumn,
  value,
  raised,
  { header: 'Shelved until', value: (alarm) => alarm.shelvedUntil },
  by,
  note,
  code,
]

const isWaiting = (alarm: ActiveAlarm): boolean =>
  alarm.state === 'unacknowledged' || alarm.state === 'returned'

function footnoteOf(alarm: ActiveAlarm): Notice {
  const parts = [`Since ${formatTime(alarm.raisedAt)}`, by.value(alarm), note.value(alarm)]
  return { text: parts.filter(Boolean).join(' · '), tone: 'muted' }
}

/** A project's active alarms, gravest first. It follows them from when it is first shown. */
export function activeAlarmsPage(host: Host, client: VelinClient): Page {
  let isFollowing = false
  let latest: ActiveAlarm[] = []
  let waiting = 0
  let timer: NodeJS.Timeout | undefined

  function arrange(): ActiveAlarm[] {
    timer = undefined
    waiting = latest.filter(isWaiting).length
    return latest.toSorted(inPriorityOrder)
  }

  function take(alarms: ActiveAlarm[]): void {
    latest = alarms
    timer ??= setTimeout(() => {
      page.model.setRows(arrange())
      host.changed()
    }, restBetweenLists)
  }

  async function followRest(lists: AsyncIterable<ActiveAlarm[]>): Promise<void> {
    isFollowing = true
    try {
      for await (const alarms of lists) take(alarms)
    } catch {
      // The next load meets the cause again, and the page then shows it.
    }
    isFollowing = false
    host.changed()
  }

  const closing = new AbortController()
  let hasBegun = false
  const retrying = setInterval(() => hasBegun && !isFollowing && page.show(), retryInterval)
  const page: ListPage<ActiveAlarm> = new ListPage<ActiveAlarm>(host, {
    title: 'Active alarms',
    columns: [
      { ...priorityColumn, order: (alarm) => rankOfPriority(alarm.priority) },
      state,
      name,
      description,
      limitColumn,
    ],
    keyOf: ({ alarmId }) => alarmId,
    async load() {
      hasBegun = true
      if (!isFollowing) {
        const lists = followAlarms(client.alarms, { signal: closing.signal })
        latest = (await lists.next()).value ?? latest
        void followRest(lists)
      }
      clearTimeout(timer)
      return arrange()
    },
    empty: 'No alarm is active.',
    actions: [
      onEnter('details', 'All that is known of it', (alarm) =>
        host.open(new TextPage(host, name.value(alarm), fieldsOf(alarm, fields))),
      ),
    ],
    status() {
      if (!isFollowing) return [{ text: 'NOT LIVE', tone: 'warning' }]
      return waiting > 0
        ? [{ text: `${plural(waiting, 'alarm')} to acknowledge`, tone: 'bad' }]
        : []
    },
    footnote: (alarm) => alarm && footnoteOf(alarm),
    close() {
      closing.abort()
      clearTimeout(timer)
      clearInterval(retrying)
    },
  })
  return page
}
