import { isVelinError, messageOf, rankWatchdog, type WatchdogRow } from '@velin/sdk'
import { labelTexts } from '@velin/sdk/internal'
import {
  mutedWarnings,
  refreshInterval,
  summariseWatchdog,
  watchdogColumns,
} from '../../commands/watchdog/columns.ts'
import { formatTime } from '../../output/time.ts'
import { type DeviceRef, deviceChanges } from '../device-actions.ts'
import { deviceLeads } from '../device-leads.ts'
import type { Host, Notice, Page } from '../page.ts'
import type { ListColumn } from '../pages/list-model.ts'
import { ListPage } from '../pages/list-page.tsx'
import type { ProjectRef } from '../place.ts'
import { type Details, ProjectDetails } from './details.ts'
import { readEntries } from './entries.ts'

interface Row extends WatchdogRow, Details {
  project: ProjectRef
}

const { device, state, age, project, ident } = watchdogColumns

function columnsOf(only: ProjectRef | undefined): ListColumn<Row>[] {
  const optional: ListColumn<Row>[] = [
    { header: 'Reason', value: ({ reason }) => reason },
    { header: 'Long name', value: ({ longname }) => longname },
    { header: 'Location', value: ({ location }) => location },
    { header: 'Labels', value: ({ labels }) => labelTexts(labels ?? {}) },
  ]
  return [
    device,
    state,
    { ...age, order: (row) => row.age ?? Infinity, isTicking: true },
    ...(only ? [] : [project]),
    ident,
    ...optional.map((column) => ({ ...column, isOptional: true })),
  ]
}

function footnoteOf(row: Row): Notice | undefined {
  const { reason, outOfServiceUntil, longname, location } = row
  if (row.state === 'outOfService' && outOfServiceUntil) {
    const text = [`Until ${formatTime(outOfServiceUntil)}`, reason].filter(Boolean).join(': ')
    return { text, tone: 'muted' }
  }
  const warning = reason ?? mutedWarnings([row])[0]
  if (warning) return { text: warning, tone: 'warning' }
  return { text: [longname, location].filter(Boolean).join(' · '), tone: 'muted' }
}

const deviceOf = ({ project, shortname, deviceId, identificator }: Row): DeviceRef => ({
  project,
  shortname,
  id: deviceId ?? undefined,
  identificator,
})

/** When each device was last heard, the silent ones first. */
export function watchdogPage(host: Host, only?: ProjectRef): Page {
  const details = new Map<number, ProjectDetails>()
  let isReadingDetails = false
  let unread: string | undefined

  const withDetails = (rows: readonly Row[]): Row[] =>
    rows.map((row) => ({ ...row, ...details.get(row.project.id)?.of(row) }))

  /** The states do not wait for this, which takes calls for each project. */
  async function readDetails(rows: readonly Row[], signal: AbortSignal): Promise<void> {
    if (isReadingDetails) return
    isReadingDetails = true
    let failure: string | undefined
    for (const id of new Set(rows.map(({ project }) => project.id))) {
      if (host.page !== page) break
      const own = details.get(id) ?? new ProjectDetails(host.client.forProject(id))
      details.set(id, own)
      await own
        .read(
          rows.filter(({ project }) => project.id === id),
          signal,
        )
        .catch((error) => {
          if (!isVelinError(error, 'cancelled')) failure = messageOf(error)
        })
    }
    unread = failure
    isReadingDetails = false
    page.model.setRows(withDetails(page.model.all))
    host.changed()
  }

  const page: ListPage<Row> = new ListPage<Row>(host, {
    title: only ? `Watchdog of ${only.name}` : 'Watchdog',
    columns: columnsOf(only),
    keyOf: (row) => row.identificator,
    async load(signal) {
      const entries = await readEntries(host, only, signal)
      const projects = new Map(entries.map((entry) => [entry.identificator, entry.project]))
      const ranked = rankWatchdog(entries, { now: new Date(host.client.clock.now()) })
      const rows = ranked.flatMap((row) => {
        const own = projects.get(row.identificator)
        return own ? { ...row, project: own } : []
      })
      void readDetails(rows, signal)
      return withDetails(rows)
    },
    refreshEvery: refreshInterval,
    empty: 'There are no devices yet. The Upload view adds them.',
    actions: deviceLeads(host, deviceOf, host.admin.superAdmin ? 'logs' : 'device'),
    changes: deviceChanges(host, deviceOf),
    status: () => [{ text: summariseWatchdog(page.model.all) }],
    footnote: (row) =>
      unread
        ? { text: `Some reasons and names are missing. ${unread}`, tone: 'warning' }
        : row && footnoteOf(row),
  })
  return page
}
