import {
  type AcrossProjects,
  type ActiveAlarm,
  followAlarms,
  followAllAlarms,
  inPriorityOrder,
  nameKey,
} from '@velin/sdk'
import { rankOfPriority } from '@velin/sdk/internal'
import {
  alarmColumns,
  limitColumn,
  limitText,
  priorityColumn,
} from '../../commands/alarm/columns.ts'
import { requireFeature } from '../../framework/require.ts'
import type { Column } from '../../output/columns.ts'
import { plural } from '../../output/text.ts'
import { projectColumn, unreadText } from '../../status/all-projects.ts'
import { briefTime, timeColumn } from '../brief-time.ts'
import { Following, retryInterval } from '../following.ts'
import type { Host, Notice, Page } from '../page.ts'
import { rowsInReach } from '../pages/in-reach.ts'
import type { ListColumn } from '../pages/list-model.ts'
import { ListPage, type MarkedAction, onEnter, type RowAction } from '../pages/list-page.tsx'
import { fieldsOf, TextPage } from '../pages/text-page.tsx'
import { type Places, type ProjectRef, projectOf } from '../place.ts'
import { listProjects } from '../projects.ts'
import { Reading } from '../reading.ts'
import { changesOf } from './alarm-actions.ts'
import { type AlarmRow, isWaiting, keyOf } from './alarm-row.ts'
import { readPresent } from './present.ts'
import { UnseenRaises } from './unseen-raises.ts'

const { code, state, name, description, value, raised, by, note } = alarmColumns

const widths = { narrow: 60, roomy: 100 }

const fields: Column<AlarmRow>[] = [
  description,
  projectColumn,
  priorityColumn,
  state,
  limitColumn,
  value,
  raised,
  { header: 'Returned', value: (alarm) => alarm.returnedAt },
  { header: 'Acknowledged', value: (alarm) => alarm.acknowledgedAt },
  { header: 'Shelved until', value: (alarm) => alarm.shelvedUntil },
  by,
  note,
  code,
]

/** A narrow list would cut a silent and a partly read device alike, to "The device is…". */
const brief: Column<AlarmRow> = {
  ...description,
  value: ({ variable, description: text }) =>
    variable === null ? text.replace(/^The device is /, 'Device ') : text,
}

function columnsFor(
  host: Host,
  isOfAll: boolean,
  now: ListColumn<AlarmRow>,
): ListColumn<AlarmRow>[] {
  const optional: ListColumn<AlarmRow>[] = [
    now,
    limitColumn,
    { ...value, header: 'Value then' },
    { ...timeColumn(host, (alarm) => alarm.raisedAt), header: 'Raised' },
    by,
    note,
  ]
  return [
    { ...priorityColumn, order: (alarm) => rankOfPriority(alarm.priority) },
    state,
    ...(isOfAll ? [projectColumn] : []),
    name,
    brief,
    ...optional.map((column) => ({ ...column, isOptional: true })),
  ]
}

/**
 * A narrow list names the project in each row only while its rows are of several. The narrowest
 * leaves that and the description to the line under it.
 */
function columnsAt(
  columns: ListColumn<AlarmRow>[],
  rows: readonly AlarmRow[],
  width: number,
): ListColumn<AlarmRow>[] {
  if (width < widths.narrow) return columns.filter((one) => one !== projectColumn && one !== brief)
  const isMixed = rows.some(({ projectId }) => projectId !== rows[0]?.projectId)
  return columns.filter((one) => one !== projectColumn || isMixed || width >= widths.roomy)
}

function footnoteOf(alarm: AlarmRow, at: (time: Date) => string, now: string | undefined): Notice {
  const { raisedAt, shelvedUntil, limit } = alarm
  const crossed = typeof limit === 'number' ? ` at ${value.value(alarm)} (${limitText(alarm)})` : ''
  const parts = [
    `Since ${at(raisedAt)}${crossed}`,
    now && `now ${now}`,
    shelvedUntil && `shelved until ${at(shelvedUntil)}`,
    by.value(alarm),
    note.value(alarm),
    alarm.projectName,
    alarm.description,
  ]
  return { text: parts.filter(Boolean).join(' · '), tone: 'muted' }
}

async function* follow(
  host: Host,
  project: ProjectRef | undefined,
  signal: AbortSignal,
): AsyncGenerator<AcrossProjects<ActiveAlarm>> {
  await requireFeature(host.client, 'alarms.list', 'show active alarms')
  if (!project) {
    const options = { signal, listProjects: () => listProjects(host, signal) }
    return yield* followAllAlarms(host.client, options)
  }
  const { id: projectId, name: projectName } = project
  for await (const alarms of followAlarms(host.client.forProject(projectId).alarms, { signal })) {
    yield { rows: alarms.map((alarm) => ({ ...alarm, projectId, projectName })), unread: [] }
  }
}

function leadsOf(host: Host): RowAction<AlarmRow>[] {
  function timeline(row: AlarmRow): void {
    // A silence that lasts is what is wrong now, however long ago it began.
    const around = row.variable === null && row.on ? undefined : row.raisedAt
    host.go({ kind: 'timeline', project: projectOf(row), device: row.device, around })
  }
  function cause(row: AlarmRow): void {
    const { variable, raisedAt: around } = row
    if (variable === null) timeline(row)
    else host.go({ kind: 'trend', project: projectOf(row), variable, around })
  }
  return [
    onEnter('cause', "Its variable's trend, or the timeline of a device that is silent", cause),
    { keys: ['t'], hint: 'timeline', help: 'What happened to its device', run: timeline },
    {
      keys: ['v'],
      help: "Its device's values",
      run: (row) => host.go({ kind: 'values', project: projectOf(row), device: row.device }),
    },
    {
      keys: ['d'],
      help: 'All that is known of it',
      run: (row) => host.open(new TextPage(host, name.value(row), fieldsOf(row, fields))),
    },
  ]
}

/** The active alarms of a project or of all, gravest first. It follows them while it is in front. */
export function alarmsPage(host: Host, { project, device }: Places['alarms']): Page {
  const unseen = new UnseenRaises()
  let unread: AcrossProjects<ActiveAlarm>['unread'] = []

  function arrange(latest: AcrossProjects<ActiveAlarm>): AlarmRow[] {
    const isOwn = (row: AlarmRow): boolean => !device || nameKey(row.device) === nameKey(device)
    const rows = latest.rows.filter(isOwn).sort(inPriorityOrder)
    unread = latest.unread
    unseen.note(page.model, rows)
    return rows
  }

  const following = new Following(
    (signal) => follow(host, project, signal),
    (latest) => {
      page.model.setRows(arrange(latest))
      host.changed()
    },
  )

  // Of a storm, only the rows that can be on the screen.
  const present = new Reading(host, (signal) =>
    readPresent(host.client, rowsInReach(page.model), signal),
  )
  const nowOf = (row: AlarmRow): string | undefined =>
    present.failure ? undefined : present.value?.get(keyOf(row))
  const at = (time: Date): string => briefTime(host, time)

  async function load(): Promise<AlarmRow[]> {
    const rows = arrange(await following.read())
    // By then the list has these rows.
    setImmediate(() => following.isRunning && present.refresh())
    return rows
  }

  function stop(): void {
    following.stop()
    present.stop()
    present.value = undefined
  }

  function status(): Notice[] {
    if (following.isBroken) return [{ text: 'NOT LIVE', tone: 'warning' }]
    const waiting = page.model.all.filter(isWaiting).length
    const texts = [
      unread.length > 0 && `${plural(unread.length, 'project')} NOT READ`,
      waiting > 0 && `${plural(waiting, 'alarm')} to acknowledge`,
    ]
    return texts.flatMap((text) => (text ? { text, tone: 'bad' } : []))
  }

  /** What was done shows with its notice, and the next key finds it: the stream begins anew. */
  const thenRead = (change: MarkedAction<AlarmRow>): MarkedAction<AlarmRow> => ({
    ...change,
    async run(rows) {
      const notice = await change.run(rows)
      if (notice) following.stop()
      return notice
    },
  })

  const columns = columnsFor(host, !project, { header: 'Value now', value: nowOf, isTicking: true })
  const owner = device ?? project?.name
  const page: ListPage<AlarmRow> = new ListPage<AlarmRow>(host, {
    title: 'Active alarms',
    columns,
    columnsAt: (width) => columnsAt(columns, page.model.all, width),
    keyOf,
    load,
    refreshEvery: retryInterval,
    get empty() {
      if (following.isBroken) return 'No alarm was active when the server was last heard.'
      if (unread.length > 0) return 'No alarm is active in the projects that could be read.'
      return owner ? `No alarm of ${owner} is active.` : 'No alarm is active.'
    },
    actions: leadsOf(host),
    changes: changesOf(host, (rows) => unseen.take(page.model, rows)).map(thenRead),
    status: () => [...(owner ? [{ text: owner, tone: 'muted' as const }] : []), ...status()],
    footnote: (alarm) =>
      unread[0]
        ? { text: unreadText(unread[0]), tone: 'bad' }
        : alarm && footnoteOf(alarm, at, nowOf(alarm)),
    hide: stop,
    close: stop,
  })
  return page
}
