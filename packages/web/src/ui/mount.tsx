import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { type DataRouter, RouterProvider } from 'react-router-dom'
import { Providers } from './Providers.tsx'

/** Starts the console or the runner. */
export function mount(router: DataRouter): void {
  const root = document.getElementById('root')
  if (!root) throw new Error('The page has no element with the id "root".')
  // Asked for now, so that the first page is laid out once, and not again when its font arrives.
  document.fonts.load('1em "Inter Variable"').catch(() => undefined)
  createRoot(root).render(
    <StrictMode>
      <Providers>
        {/* A page draws sooner in one go than in slices, and nothing can be done meanwhile. */}
        <RouterProvider router={router} useTransitions={false} />
      </Providers>
    </StrictMode>,
  )
}
