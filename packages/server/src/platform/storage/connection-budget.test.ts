import { expect, it } from 'vitest'
import { divideBudget, smallestBudget } from './connection-budget.ts'

it('gives every thread enough, and all of them together the budget', () => {
  for (let budget = smallestBudget; budget <= 1000; budget++) {
    const { callThreads, pools } = divideBudget(budget)
    const sizes = [pools.http, pools.runtime, ...Array(callThreads).fill(pools.calls)]
    expect(callThreads).toBeGreaterThan(0)
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(4)
    // Two sessions, and a probe for each thread.
    expect(sizes.reduce((sum, size) => sum + size + 1, 2)).toBe(budget)
  }
})
