import { parseRouteId } from '@velin/sdk/internal'
import { type ReactNode, useEffect } from 'react'
import {
  createHashRouter,
  Outlet,
  type Params,
  type RouteObject,
  useLocation,
  useParams,
} from 'react-router-dom'
import { LeaveBlocker } from '../ui/LeaveGuard.tsx'
import { Crash } from './Crash.tsx'
import { readAhead } from './client.ts'
import { ProjectGate, Redirect, SuperAdminOnly } from './gates.tsx'
import { Layout } from './Layout.tsx'
import { type PageRoute, pageRoutes } from './registry.ts'
import { SignInAgain } from './SignInAgain.tsx'
import { currentAdmin, useAdmin, useIsLocked } from './session.ts'

function Root(): ReactNode {
  const { pathname } = useLocation()
  useEffect(() => {
    scrollTo(0, 0)
  }, [pathname])
  return <Outlet />
}

function hasBadId(params: Params): boolean {
  const ids = Object.keys(params).filter((name) => name.endsWith('Id'))
  return ids.some((name) => parseRouteId(params[name]) === null)
}

function SignedIn(): ReactNode {
  const { pathname, search } = useLocation()
  const params = useParams()
  const isLocked = useIsLocked()
  if (!useAdmin()) {
    return <Redirect to={`/login?returnUrl=${encodeURIComponent(pathname + search)}`} />
  }
  if (hasBadId(params)) return <Redirect to="/error404" />
  return (
    <>
      <Layout>
        {/* The key keeps what was typed for one device from showing up in the next one's form. */}
        <Outlet key={pathname} />
      </Layout>
      {isLocked ? <SignInAgain /> : <LeaveBlocker />}
    </>
  )
}

/** A page waits this long for its data, so that it is usually drawn once, and with no spinner. */
const readAheadTime = 200

const isInProject = ({ path }: PageRoute): boolean => path.includes(':projectId')

function loaderOf({ reads = [] }: PageRoute): RouteObject['loader'] {
  return async ({ params }) => {
    const projectId = parseRouteId(params.projectId)
    if (projectId === null || hasBadId(params) || !currentAdmin()) return null
    const patience = new Promise((resolve) => setTimeout(resolve, readAheadTime))
    await Promise.race([readAhead(projectId, reads), patience])
    return null
  }
}

function routeOf(route: PageRoute): RouteObject {
  const { path } = route
  const lazy = async () => ({ Component: (await route.page()).default })
  if (!isInProject(route)) return { path, lazy }
  return {
    path,
    Component: ProjectGate,
    children: [{ index: true, lazy }],
    loader: loaderOf(route),
    // A table's filter, sort and page are in the address too, and need no new read.
    shouldRevalidate: ({ currentUrl, nextUrl }) => currentUrl.pathname !== nextUrl.pathname,
  }
}

function routesFor(access: PageRoute['access']): RouteObject[] {
  return pageRoutes.filter((route) => route.access === access).map(routeOf)
}

export const router = createHashRouter([
  {
    Component: Root,
    ErrorBoundary: Crash,
    HydrateFallback: () => null,
    children: [
      { index: true, element: <Redirect to="/projects" /> },
      ...routesFor('public'),
      {
        Component: SignedIn,
        children: [
          ...routesFor(undefined),
          { Component: SuperAdminOnly, children: routesFor('superAdmin') },
        ],
      },
      { path: '*', element: <Redirect to="/error404" /> },
    ],
  },
])
