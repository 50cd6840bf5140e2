import { devicesRead, displaysRead } from '../../app/reads.ts'
import type { PageRoute } from '../../app/registry.ts'
import EditProjectPage from './EditProjectPage.tsx'

export const routes: PageRoute[] = [
  { path: '/projects', page: () => import('./MyProjectsPage.tsx') },
  { path: '/projects/add', page: () => import('./AddProjectPage.tsx') },
  {
    path: '/project/edit/:projectId',
    reads: [devicesRead, displaysRead],
    // Nearly every visit passes through it, so it comes with the first script.
    page: async () => ({ default: EditProjectPage }),
  },
  { path: '/admin/projects', access: 'superAdmin', page: () => import('./ManageProjectsPage.tsx') },
]
