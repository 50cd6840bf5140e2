import { IconActivity } from '@tabler/icons-react'
import type { PageRoute, ProjectLink } from '../../app/registry.ts'

export const routes: PageRoute[] = [
  { path: '/project/:projectId/live', page: () => import('./ActiveAlarmsPage.tsx') },
  { path: '/project/:projectId/live/alarm-history', page: () => import('./AlarmHistoryPage.tsx') },
  { path: '/project/:projectId/live/events', page: () => import('./EventHistoryPage.tsx') },
  { path: '/project/:projectId/live/values', page: () => import('./ValuesPage.tsx') },
  { path: '/project/:projectId/live/trends', page: () => import('./ChartsPage.tsx') },
  { path: '/project/:projectId/live/notifications', page: () => import('./NotificationsPage.tsx') },
]

export const projectLinks: ProjectLink[] = [
  {
    label: { en: 'Monitoring', cs: 'Provoz' },
    icon: IconActivity,
    to: (id) => `/project/${id}/live`,
    order: 60,
    needs: 'alarms.watch',
  },
]
