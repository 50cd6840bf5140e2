import { alarmsPage } from './alarms/alarms-page.ts'
import { devicePage } from './device.ts'
import { historyPage } from './history/history-page.ts'
import { revisionPage } from './history/revision-page.ts'
import { UndoPage } from './history/undo-page.ts'
import { LogPage } from './logs/log-page.tsx'
import { messagePage } from './outbox/message-page.ts'
import { outboxPage } from './outbox/outbox-page.ts'
import type { Host, Page } from './page.ts'
import type { Place, PlaceKind } from './place.ts'
import { projectPage } from './projects.ts'
import { TimelinePage } from './timeline/timeline-page.tsx'
import { TrendPage } from './trend/trend-page.tsx'
import { valuesPage } from './values/values-page.ts'
import { watchdogPage } from './watchdog/page.ts'

/** A page must not read anything before it is first shown. */
const pages: { [Kind in PlaceKind]: (host: Host, place: Place<Kind>) => Page } = {
  project: (host, { project }) => projectPage(host, project),
  device: devicePage,
  watchdog: (host, { project }) => watchdogPage(host, project),

  logs: (host, place) => new LogPage(host, place),

  alarms: alarmsPage,
  values: valuesPage,
  trend: (host, place) => new TrendPage(host, place),
  timeline: (host, place) => new TimelinePage(host, place),
  outbox: outboxPage,
  message: messagePage,
  history: historyPage,
  revision: revisionPage,
  undo: (host, place) => new UndoPage(host, place),
}

export function pageAt<Kind extends PlaceKind>(host: Host, place: Place<Kind>): Page {
  return pages[place.kind](host, place)
}
