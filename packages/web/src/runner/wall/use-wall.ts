import { useEffect, useEffectEvent } from 'react'
import { useAddress } from '../../ui/address.ts'

/** The mode for a screen on a wall. It lives in the address, so a kiosk can start in it. */
export interface Wall {
  isOn: boolean
  /** The query that keeps the mode from one page to the next. */
  search: string
  enter(): void
  leave(): void
}

export function useWall(): Wall {
  const [params, setParams] = useAddress()
  const isOn = params.has('wall') && !['0', 'false'].includes(params.get('wall') ?? '')
  return {
    isOn,
    search: isOn ? '?wall=1' : '',
    enter() {
      setParams({ wall: '1' })
      // Where the browser refuses, as on an iPhone, the mode still fills the window.
      document.documentElement.requestFullscreen?.().catch(() => undefined)
    },
    leave: () => setParams({ wall: null }),
  }
}

/** Ties the mode to the browser: either ends the other's full screen, and the screen stays awake. */
export function useWallScreen({ isOn, leave }: Wall): void {
  const onScreenChange = useEffectEvent(() => document.fullscreenElement || leave())
  useEffect(() => {
    if (!isOn) return
    const listening = new AbortController()
    const { signal } = listening
    // The browser lets the lock go whenever the page is hidden, and gives none without TLS.
    async function stayAwake(): Promise<void> {
      const lock = await navigator.wakeLock?.request('screen').catch(() => undefined)
      if (signal.aborted) await lock?.release()
      else signal.addEventListener('abort', () => void lock?.release())
    }
    void stayAwake()
    document.addEventListener('visibilitychange', stayAwake, { signal })
    document.addEventListener('fullscreenchange', () => onScreenChange(), { signal })
    return () => {
      listening.abort()
      if (document.fullscreenElement) document.exitFullscreen().catch(() => undefined)
    }
  }, [isOn])
}
