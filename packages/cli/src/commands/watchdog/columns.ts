import { mutedProjects, type WatchdogEntry, type WatchdogRow } from '@velin/sdk'
import { type WatchdogState, watchdogStateOf } from '@velin/sdk/internal'
import type { Tone } from '../../output/colors.ts'
import type { Column } from '../../output/columns.ts'
import { formatDuration, plural } from '../../output/text.ts'
import { mutedText } from '../../status/all-projects.ts'

const states: Record<WatchdogState, { name: string; tone?: Tone }> = {
  stale: { name: 'silent', tone: 'bad' },
  neverHeard: { name: 'never heard', tone: 'warning' },
  partlyRead: { name: 'partly read', tone: 'warning' },
  outOfService: { name: 'out of service', tone: 'muted' },
  online: { name: 'online' },
  computed: { name: 'computed' },
}

export const watchdogColumns = {
  device: { header: 'Device', value: (row) => row.shortname },
  state: {
    header: 'State',
    value: (row) => states[watchdogStateOf(row)].name,
    tone: (row) => states[watchdogStateOf(row)].tone,
  },
  age: {
    header: 'Age',
    value: ({ age }) => (age === null ? null : formatDuration(age * 1000)),
    align: 'right',
  },
  project: { header: 'Project', value: (row) => row.projectName },
  ident: { header: 'Ident', value: (row) => row.identificator, align: 'right' },
  lastMessage: { header: 'Last message', value: (row) => row.lastMessage },
} satisfies Record<string, Column<WatchdogRow>>

/** Such as `12 devices: 1 silent, 11 online`. */
export function summariseWatchdog(rows: readonly WatchdogRow[]): string {
  const counts = Object.entries(states).flatMap(([state, { name }]) => {
    const count = rows.filter((row) => watchdogStateOf(row) === state).length
    return count > 0 ? [`${count} ${name}`] : []
  })
  return [plural(rows.length, 'device'), counts.join(', ')].filter(Boolean).join(': ')
}

/** A sentence for each project whose status keeps its notifications back. */
export function mutedWarnings(entries: WatchdogEntry[]): string[] {
  return mutedProjects(entries).map(({ name, status }) => mutedText(name, status))
}

/** Milliseconds between readings of a watchdog that stays on screen. */
export const refreshInterval = 2000
