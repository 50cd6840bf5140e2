import { IconTemplate } from '@tabler/icons-react'
import type { PageRoute, ProjectLink } from '../../app/registry.ts'

const path = '/project/templates/:projectId'

export const routes: PageRoute[] = [
  { path, page: () => import('./TemplatesPage.tsx') },
  { path: `${path}/:templateId`, page: () => import('./VariablesPage.tsx') },
  { path: `${path}/:templateId/devices`, page: () => import('./InstancesPage.tsx') },
]

export const projectLinks: ProjectLink[] = [
  {
    label: { en: 'Templates', cs: 'Šablony' },
    icon: IconTemplate,
    to: (id) => `/project/templates/${id}`,
    order: 35,
    needs: 'templates.list',
  },
]
