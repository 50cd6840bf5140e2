import { rankWatchdog, readWatchdog, type WatchdogRow } from '@velin/sdk'
import {
  mutedWarnings,
  refreshInterval,
  summariseWatchdog,
  watchdogColumns,
} from '../commands/watchdog/columns.ts'

import { deviceLogActions, openDevice } from './device.ts'
import type { Host, View } from './page.ts'
import { ListPage, onEnter } from './pages/list-page.tsx'
import type { ProjectRef } from './place.ts'

export function watchdogPage(host: Host, only?: ProjectRef): ListPage<WatchdogRow> {
  const { device, state, age, project, ident } = watchdogColumns
  const details = onEnter<WatchdogRow>('details', 'Its fields and its last refusal', (row) => {
    if (row.projectId === null || row.deviceId === null) {
      host.flash({ text: 'This server does not say which project the device is in.' })
    } else openDevice(host, row.shortname, row.projectId, row.deviceId)
  })
  const logs = deviceLogActions<WatchdogRow>(host, { keys: ['enter', 'L'], label: 'Enter' })
  const page: ListPage<WatchdogRow> = new ListPage(host, {
    title: 'Watchdog',
    columns: [device, state, { ...age, order: (row) => row.age ?? Infinity }, project, ident],
    keyOf: (row) => row.identificator,
    async load(signal) {
      const entries = await readWatchdog(host.client, host.admin, { signal })
      return rankWatchdog(
        entries.filter((entry) => !only || entry.projectId === only.id),
        { now: new Date(host.client.clock.now()) },
      )
    },
    empty: 'There are no devices yet. The Upload view adds them.',
    actions: [
      ...logs,
      { ...details, keys: ['d', 'enter'], label: logs.length > 0 ? 'd' : 'Enter' },
    ],
    status: () => [{ text: summariseWatchdog(page.model.all) }],
    refreshEvery: refreshInterval,
    footnote(row) {
      const [text] = row ? mutedWarnings([row]) : []
      return text === undefined ? undefined : { text, tone: 'warning' }
    },
  })
  return page
}

/** It is read also while another view is in front, so that its tab can tell of a silent device. */
export function watchdogView(host: Host): View {
  const page = watchdogPage(host)
  setInterval(() => page.show(), refreshInterval).unref()
  page.show()
  return {
    name: 'Watchdog',
    pages: [page],
    badge() {
      const silent = page.model.all.filter(({ stale }) => stale).length
      if (silent > 0) return { text: `(${silent} silent)`, tone: 'bad' }
      const partial = page.model.all.filter((row) => row.exactState === 'partlyRead').length
      return partial > 0 ? { text: `(${partial} partly read)`, tone: 'warning' } : undefined
    },
  }
}
