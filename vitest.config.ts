import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'
import { inkTableForVitest } from './scripts/build/ink-table.js'
import { LongestFirst } from './tests/support/longest-first.ts'

const conditions = ['velin-source', 'module', 'node', 'development|production']

/** Lets glibc keep the memory that a short-lived server frees, which saves a tenth of its start. */
const GLIBC_TUNABLES = [
  'hugetlb=1',
  'arena_max=1',
  'trim_threshold=268435456',
  'mmap_threshold=33554432',
]
  .map((setting) => `glibc.malloc.${setting}`)
  .join(':')

export default defineConfig({
  plugins: [inkTableForVitest],
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ['packages/*/src/**/*.test.{ts,tsx}', 'tests/**/*.test.ts'],
    globalSetup: ['tests/support/global-setup.ts'],
    server: { deps: { inline: ['ink-table'] } },
    env: { GLIBC_TUNABLES },
    setupFiles: ['tests/support/file-setup.ts'],
    // A worker loads the SDK and the libraries once, and not for each file.
    isolate: false,
    // Many tests wait for a timer of the product, so there are more workers than cores.
    maxWorkers: Math.min(2 * availableParallelism(), 6),
    sequence: { sequencer: LongestFirst },
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000, interval: 100 } },
  },
})
