import type { Leadership, Stop } from '../engine.ts'
import { keepSession } from './session.ts'

/** The advisory lock that marks the active server. */
export const leadersLock = "hashtext('velin')"

/**
 * Competes for that lock. If `gained` fails on the first try,
 * that is thrown. Later it gives the lock up, and this server or another tries again.
 */
export async function leadThroughLock(url: string, { gained, lost }: Leadership): Promise<Stop> {
  let isLeading = false
  const failures: unknown[] = []
  const stop = await keepSession(url, {
    async tick(client) {
      if (isLeading) return void (await client.query('select 1'))
      const { rows } = await client.query(`select pg_try_advisory_lock(${leadersLock}) as won`)
      if (!rows[0].won) return
      // Starting may take longer than the session may stay idle.
      const keepAlive = setInterval(() => client.query('select 1').catch(() => {}), 1000)
      try {
        await gained()
        isLeading = true
      } catch (error) {
        failures[0] = error
        throw error
      } finally {
        clearInterval(keepAlive)
      }
    },
    async closed() {
      if (!isLeading) return
      isLeading = false
      await lost()
    },
  })
  if (failures.length === 0) return stop
  await stop()
  throw failures[0]
}
