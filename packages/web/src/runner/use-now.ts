import { useEffect, useState } from 'react'
import { serverClock } from '../ui/server-clock.ts'

/** The server's time, anew each second. */
export function useNow(): number {
  const [, setTicks] = useState(0)
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 1000)
    return () => clearInterval(timer)
  }, [])
  return serverClock.now()
}
