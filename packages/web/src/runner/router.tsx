import type { ReactNode } from 'react'
import { createHashRouter, Navigate, Outlet, type RouteObject } from 'react-router-dom'
import { AlarmsPage, EventsPage, TrendsPage } from './AetPages.tsx'
import { DisplayPage } from './DisplayPage.tsx'
import { Crash } from './Frame.tsx'
import { LoginPage } from './LoginPage.tsx'
import { PasswordPage } from './PasswordPage.tsx'
import { OwnProject, ProjectAsUser } from './ProjectLayout.tsx'
import { ProjectsPage } from './ProjectsPage.tsx'
import { useToken } from './session.ts'

/** The login form stands in for the page, so the address leads back to it after signing in. */
function SignedIn(): ReactNode {
  const token = useToken()
  return token ? <Outlet key={token} /> : <LoginPage />
}

// No page is loaded on demand: its script could not be had during an outage, or after an upgrade.
const projectPages: RouteObject[] = [
  { index: true, Component: DisplayPage },
  { path: 'display/:displayId', Component: DisplayPage },
  { path: 'alarms', Component: AlarmsPage },
  { path: 'events', Component: EventsPage },
  { path: 'trends', Component: TrendsPage },
]

export const router = createHashRouter([
  {
    ErrorBoundary: Crash,
    HydrateFallback: () => null,
    children: [
      {
        Component: SignedIn,
        children: [
          { index: true, element: <ProjectsPage opensOnlyOne /> },
          { path: 'projects', element: <ProjectsPage /> },
          { path: 'password', Component: PasswordPage },
          { path: 'project/:projectId', Component: OwnProject, children: projectPages },
        ],
      },
      { path: 'view-as/:projectId/:userId', Component: ProjectAsUser, children: projectPages },
      { path: '*', element: <Navigate replace to="/" /> },
    ],
  },
])
