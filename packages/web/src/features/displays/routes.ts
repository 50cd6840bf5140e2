import type { PageRoute } from '../../app/registry.ts'

export const routes: PageRoute[] = [
  { path: '/display/add/:projectId', page: () => import('./AddDisplayPage.tsx') },
  {
    path: '/project/:projectId/display/edit/:displayId',
    page: () => import('./EditDisplayPage.tsx'),
  },
  {
    path: '/project/:projectId/display/pattern/:patternId',
    page: () => import('./EditPatternPage.tsx'),
  },
  {
    path: '/project/:projectId/display/show/:displayId',
    page: () => import('./ShowDisplayPage.tsx'),
  },
]
