import { IconHistory } from '@tabler/icons-react'
import type { PageRoute, ProjectLink } from '../../app/registry.ts'

export const routes: PageRoute[] = [
  { path: '/project/history/:projectId', page: () => import('./HistoryPage.tsx') },
  { path: '/project/history/:projectId/:revisionId', page: () => import('./RevisionPage.tsx') },
]

export const projectLinks: ProjectLink[] = [
  {
    label: { en: 'History', cs: 'Historie' },
    icon: IconHistory,
    to: (id) => `/project/history/${id}`,
    order: 70,
    needs: 'history.list',
  },
]
