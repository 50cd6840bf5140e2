import { isVelinError } from '@velin/sdk'
import { useEffect, useState } from 'react'
import { useVisit } from '../visit.ts'

const renewal = 1000
/** An older one would leave the command too little of its five seconds. */
const usableFor = 3000

/** The server's newest stamp, or why there is none. */
export type Stamping = { stamp: string } | 'waiting' | 'lost' | 'forbidden'

/**
 * Keeps a young stamp at hand. It is fetched ahead of the click, because one that was fetched after
 * it would make a command that had waited look new.
 */
export function useStamp(isWanted: boolean): Stamping {
  const { api } = useVisit()
  const [stamping, setStamping] = useState<Stamping>('waiting')
  useEffect(() => {
    if (!isWanted) return
    const stop = new AbortController()
    let next: ReturnType<typeof setTimeout>
    let expiry = setTimeout(setStamping, usableFor, 'lost')
    async function renew(): Promise<void> {
      const asked = performance.now()
      const result = await api
        .stamp({}, { signal: stop.signal, timeout: usableFor })
        .catch((error): Stamping => (isVelinError(error, 'forbidden') ? 'forbidden' : 'lost'))
      if (stop.signal.aborted) return
      const spent = performance.now() - asked
      clearTimeout(expiry)
      setStamping(result)
      if (typeof result === 'object') expiry = setTimeout(setStamping, usableFor - spent, 'lost')
      next = setTimeout(renew, renewal - spent)
    }
    void renew()
    return () => {
      stop.abort()
      clearTimeout(next)
      clearTimeout(expiry)
    }
  }, [api, isWanted])
  return stamping
}
