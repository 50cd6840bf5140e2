import { afterAll, vi } from 'vitest'

// A worker runs one file after another, so each gives back what it has replaced.
afterAll(() => {
  vi.useRealTimers().unstubAllGlobals().unstubAllEnvs()
})
