/** The threads that open the databases. There are several for heavy calls. */
export type Thread = 'http' | 'runtime' | 'calls'

/** One to compete for the lead, and one to hear other servers. */
const sessions = 2
/** Each thread may ask, outside its pool, whether the database is still there. */
const probe = 1
/** With fewer than four, a pool could not keep one back for each rank of `Turns`. */
const smallestPool = 4
const smallestHttpPool = 7
const mostCallThreads = 3

const perThread = smallestPool + probe
const withoutCallThreads = sessions + smallestHttpPool + probe + perThread

export const smallestBudget = withoutCallThreads + perThread

/** Divides a server's connections to PostgreSQL between its threads, each of which has a pool. */
export function divideBudget(budget: number): {
  callThreads: number
  pools: Record<Thread, number>
} {
  const left = budget - withoutCallThreads
  const callThreads = Math.min(mostCallThreads, Math.floor(left / perThread))
  const spare = left - callThreads * perThread
  const others = callThreads + 1
  // About half of what is spare goes to the thread that answers ordinary calls.
  const each = Math.floor(spare / 2 / others)
  const http = smallestHttpPool + spare - each * others
  return { callThreads, pools: { http, runtime: smallestPool + each, calls: smallestPool + each } }
}
