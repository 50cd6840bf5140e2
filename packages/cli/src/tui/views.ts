import type { Host, Notice, Page, View } from './page.ts'
import { onEnter } from './pages/list-page.tsx'
import type { ProjectRef } from './place.ts'
import { projectList, projectsPage } from './projects.ts'
import { StatusPage } from './status/page.tsx'
import { badgesOf } from './status/summary.ts'
import { uploadPage } from './upload/choose.ts'

/** The first page of a view that is about one project. With only one there is nothing to choose. */
function inOneProject(host: Host, kind: 'values' | 'history', title: string): Page {
  if (host.project) return host.pageAt({ kind, project: host.project })
  const action = onEnter<ProjectRef>('open', `Its ${kind}`, (project) => host.go({ kind, project }))
  return projectList(host, title, action, { choosesOnlyOne: true })
}

/** The views and their keys. An ordinary admin has no logs, so theirs from 1 are one ahead. */
export function viewsFor(host: Host): [View, ...View[]] {
  const { project } = host
  const status = new StatusPage(host)
  const badge = (tab: keyof ReturnType<typeof badgesOf>) => () => badgesOf(status.overview)[tab]
  const notRead: Notice = { text: '(not read)', tone: 'warning' }
  const projects = projectsPage(host)
  const upload = uploadPage(host)
  const numbered: Omit<View, 'key'>[] = [
    ...(host.admin.superAdmin
      ? [{ name: 'Logs', open: () => host.pageAt({ kind: 'logs', project }) }]
      : []),
    {
      name: 'Watchdog',
      open: () => host.pageAt({ kind: 'watchdog', project }),
      badge: badge('watchdog'),
    },
    { name: 'Projects', open: () => projects },
    { name: 'Upload', open: () => upload, keepsPages: true },
  ]
  return [
    {
      key: '0',
      name: 'Status',
      open: () => status,
      badge: () => (status.isInDoubt ? notRead : badge('status')()),
    },
    ...numbered.map((view, index) => ({ ...view, key: String(index + 1) })),
    {
      key: '5',
      name: 'Alarms',
      open: () => host.pageAt({ kind: 'alarms', project }),
      badge: badge('alarms'),
    },
    { key: '6', name: 'Values', open: () => inOneProject(host, 'values', 'Values') },
    {
      key: '7',
      name: 'Outbox',
      open: () => host.pageAt({ kind: 'outbox', project }),
      badge: badge('outbox'),
    },
    { key: '8', name: 'History', open: () => inOneProject(host, 'history', 'History') },
  ]
}
