import { isVelinError } from '@velin/sdk'
import { type ReactNode, useState } from 'react'
import { Navigate, Outlet, useLocation } from 'react-router-dom'
import { Spinner } from '../ui/Loaded.tsx'
import { useProject } from './api.ts'
import { useProfile } from './profile.ts'
import { useIsSuperAdmin } from './session.ts'

/** Keyed, so that it acts again when one wrong address follows another. */
export function Redirect({ to }: { to: string }): ReactNode {
  return <Navigate key={useLocation().pathname} replace to={to} />
}

/** The rights that the browser has stored may be older than a promotion. */
function RefusedUnlessPromoted(): ReactNode {
  return useProfile().isFetchedAfterMount ? <Redirect to="/error401" /> : <Spinner />
}

export function SuperAdminOnly(): ReactNode {
  return useIsSuperAdmin() ? <Outlet /> : <RefusedUnlessPromoted />
}

function errorPageOf(error: unknown): string | undefined {
  if (isVelinError(error, 'forbidden')) return '/error401'
  return isVelinError(error, 'not-found') ? '/error404' : undefined
}

/**
 * Opens a project's page once the server has been asked for the project, and leaves it when the
 * project is forbidden or gone. Any other failure is the page's to show.
 */
export function ProjectGate(): ReactNode {
  const { error, isFetching, isFetchedAfterMount } = useProject()
  const [wasJustRead] = useState(!isFetching)
  const [errorPage, setErrorPage] = useState<string>()
  const refusal = isFetching ? undefined : errorPageOf(error)
  if (refusal && !errorPage) setErrorPage(refusal)

  if (errorPage) return <Redirect to={errorPage} />
  return wasJustRead || isFetchedAfterMount ? <Outlet /> : <Spinner />
}
