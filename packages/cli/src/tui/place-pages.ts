import { activeAlarmsPage } from './active-alarms.ts'
import { devicePage } from './device.ts'
import { LogPage } from './logs/log-page.tsx'
import type { Host, Page } from './page.ts'
import type { Place, PlaceKind } from './place.ts'
import { projectPage } from './projects.ts'
import { watchdogPage } from './watchdog/page.ts'

/** A page must not read anything before it is first shown. */
const pages: { [Kind in PlaceKind]?: (host: Host, place: Place<Kind>) => Page } = {
  project: (host, { project }) => projectPage(host, project),
  device: devicePage,
  watchdog: (host, { project }) => watchdogPage(host, project),

  logs: (host, { device, identificator }) =>
    new LogPage(host, device && identificator ? { shortname: device, identificator } : undefined),

  alarms: (host, { project }) =>
    activeAlarmsPage(host, project ? host.client.forProject(project.id) : host.client),
}

export function pageAt<Kind extends PlaceKind>(host: Host, place: Place<Kind>): Page {
  const make = pages[place.kind]
  if (!make) throw new Error(`There is no page for ${place.kind}.`)
  return make(host, place)
}
