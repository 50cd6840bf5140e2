import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { vi } from 'vitest'
import { scratchFolder } from './scratch.ts'

/** The wall clock of one server's process. The machine's own is left alone. */
export interface FakeClock {
  /** Give it to the server as its `env`. */
  env: Record<string, string>
  /** Puts a running server's clock so many milliseconds ahead of the true time. */
  set(shift: number): Promise<void>
  /** The same for a server that is stopped. */
  setForNextStart(shift: number): void
  /** What the clock shows. */
  now(): number
}

export function fakeClock(firstShift = 0): FakeClock {
  const file = join(scratchFolder(), 'shift')
  let current = 0
  function setForNextStart(shift: number): void {
    current = shift
    writeFileSync(file, String(shift))
  }
  setForNextStart(firstShift)
  const preload = new URL('./shifted-date.js', import.meta.url)
  return {
    env: { NODE_OPTIONS: `--import=${preload.href}`, SHIFTED_DATE_FILE: file },
    setForNextStart,
    async set(shift) {
      setForNextStart(shift)
      await vi.waitUntil(() => readFileSync(`${file}.applied`, 'utf8') === String(shift), 30_000)
    },
    now: () => Date.now() + current,
  }
}
