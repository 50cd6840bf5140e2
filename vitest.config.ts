import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'
import { inkTableForVitest } from './scripts/build/ink-table.js'
import { LongestFirst } from './tests/support/longest-first.ts'

const conditions = ['velin-source', 'module', 'node', 'development|production']

export default defineConfig({
  plugins: [inkTableForVitest],
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ['packages/*/src/**/*.test.{ts,tsx}', 'tests/**/*.test.ts'],
    globalSetup: ['tests/support/global-setup.ts'],
    server: { deps: { inline: ['ink-table'] } },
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
