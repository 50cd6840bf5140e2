import { minute, monotonic } from './time.ts'

/** Passes a message on at most once a minute, so that a lasting fault does not flood the log. */
export function oncePerMinute(write: (message: string) => void): (message: string) => void {
  let quietUntil = 0
  return (message) => {
    if (monotonic() < quietUntil) return
    quietUntil = monotonic() + minute
    write(message)
  }
}
