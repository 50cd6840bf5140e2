import { type Priority, type ProjectOverview, projectStatusName } from '@velin/sdk'
import type { Tone } from '../output/colors.ts'
import type { Column } from '../output/columns.ts'

type Count = (project: ProjectOverview) => number | null | undefined

const ofPriority =
  (priority: Priority): Count =>
  ({ alarms }) =>
    alarms?.[priority]

/** Each is absent where it is not known. */
const counts = {
  critical: ofPriority('critical'),
  high: ofPriority('high'),
  medium: ofPriority('medium'),
  low: ofPriority('low'),
  unacknowledged: ({ alarms }) => alarms?.unacknowledged,
  quiet: ({ alarms }) => alarms && alarms.shelved + alarms.suppressed,
  devices: ({ devices }) => devices?.total,
  silent: ({ devices }) => devices && devices.silent + devices.neverHeard,
  partlyRead: ({ devices }) => devices?.partlyRead,
  outOfService: ({ devices }) => devices?.outOfService,
  unsent: ({ messages }) =>
    messages && messages.failed + messages.late + messages.notSent + messages.keptBack,
} satisfies Record<string, Count>

/** A nought is a dot, so that the figures stand out. What is not known is no nought. */
function counted(header: string, count: Count, tone?: Tone): Column<ProjectOverview> {
  return {
    header,
    value: (project) => (count(project) ?? '?') || '·',
    tone(project) {
      const amount = count(project)
      if (amount === 0) return 'muted'
      return amount ? tone : 'warning'
    },
    align: 'right',
  }
}

/** Each column, and the width that a terminal needs for it. */
const screenColumns: [Column<ProjectOverview>, number][] = [
  [
    {
      header: '  Project',
      value: ({ name, needs }) => `${needs.length > 0 ? '!' : ' '} ${name}`,
      tone: ({ needs }) => (needs.length > 0 ? 'bad' : undefined),
    },
    0,
  ],
  [counted('Crit', counts.critical, 'bad'), 0],
  [counted('High', counts.high, 'warning'), 0],
  [counted('Med', counts.medium), 0],
  [counted('Low', counts.low), 0],
  [counted('To ack', counts.unacknowledged, 'bad'), 0],
  [counted('Shelved', counts.quiet, 'muted'), 110],
  [counted('Devices', counts.devices), 90],
  [counted('Silent', counts.silent, 'bad'), 0],
  [counted('Partly', counts.partlyRead, 'warning'), 0],
  [counted('Out', counts.outOfService, 'muted'), 110],
  [counted('Unsent', counts.unsent, 'warning'), 0],
  [{ header: 'Status', value: ({ status }) => projectStatusName(status) }, 110],
]

/** The table of projects on a terminal of some width. A `!` marks those that need a person. */
export function statusColumns(width: number): Column<ProjectOverview>[] {
  return screenColumns.filter(([, least]) => width >= least).map(([column]) => column)
}

/** Scripts cut these by their place, so a new one goes last. What is not known is empty. */
export const pipedStatusColumns: Column<ProjectOverview>[] = [
  { header: 'Project', value: ({ name }) => name },
  { header: 'Needs', value: ({ needs }) => needs },
  { header: 'Critical', value: counts.critical },
  { header: 'High', value: counts.high },
  { header: 'Medium', value: counts.medium },
  { header: 'Low', value: counts.low },
  { header: 'Unacknowledged', value: counts.unacknowledged },
  { header: 'Devices', value: counts.devices },
  { header: 'Silent', value: counts.silent },
  { header: 'Partly read', value: counts.partlyRead },
  { header: 'Out of service', value: counts.outOfService },
  { header: 'Unsent', value: counts.unsent },
]
