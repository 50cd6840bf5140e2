import { useEffect } from 'react'
import { hasUnsavedWork } from './unsaved-work.ts'

const lastReloadKey = 'velin.lastReload'
/** A page that fails again at once must not reload in a loop. */
const restBetweenReloads = 15_000

/** The site's page as its server has it now, or nothing while it cannot be had. */
async function fetchPage(): Promise<string | undefined> {
  const signal = AbortSignal.timeout(10_000)
  const response = await fetch(location.pathname, { cache: 'no-store', signal })
  return response.ok ? response.text() : undefined
}

/** Reloads, but only while the server answers: a browser's own error page never heals. */
function useReload(interval: number, isWanted: (page: string) => boolean): void {
  useEffect(() => {
    let isMounted = true
    const timer = setInterval(async () => {
      const page = await fetchPage().catch(() => undefined)
      const rest = Math.abs(Date.now() - Number(sessionStorage.getItem(lastReloadKey)))
      if (!isMounted || page === undefined || rest < restBetweenReloads || !isWanted(page)) return
      sessionStorage.setItem(lastReloadKey, String(Date.now()))
      location.reload()
    }, interval)
    return () => {
      isMounted = false
      clearInterval(timer)
    }
  }, [interval, isWanted])
}

const losesNothing = (): boolean => !hasUnsavedWork()

/** For a page that has failed: it is loaded again once its server is there, and all is saved. */
export function useReloadWhenReachable(): void {
  useReload(3000, losesNothing)
}

function isUpgradedAndIdle(page: string): boolean {
  const script = document.querySelector('script[type=module][src]')?.getAttribute('src')
  const isUpgraded = !!script && page.includes('type="module"') && !page.includes(script)
  return isUpgraded && !document.querySelector('[aria-modal=true]')
}

/** For a screen that nobody touches: it takes a new version of itself, once no dialog is open. */
export function useReloadOnUpgrade(): void {
  useReload(10_000, isUpgradedAndIdle)
}
