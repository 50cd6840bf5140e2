import { setTimeout as sleep } from 'node:timers/promises'
import pg from 'pg'
import type { Stop } from '../engine.ts'

const beat = 1000
const patience = 4000

/** After so long a silence the database takes the active server for frozen, and frees its locks. */
export const frozenAfter = patience * 3

/** A connection outside the pools, which waits only a few seconds for any answer. */
export function newClient(url: string): pg.Client {
  return new pg.Client({
    connectionString: url,
    application_name: 'velin',
    connectionTimeoutMillis: patience,
    query_timeout: patience,
  })
}

/** What is done with a connection of its own. */
export interface SessionWork {
  opened?(client: pg.Client): Promise<void>
  /** Called about once a second while the connection holds. */
  tick(client: pg.Client): Promise<void>
  /** Called as soon as the connection is known or suspected to be lost, and when stopping. */
  closed?(): Promise<void>
}

/**
 * Keeps one connection for locks or notifications, and opens another when it is lost. It resolves
 * after the first try.
 */
export async function keepSession(url: string, work: SessionWork): Promise<Stop> {
  const stopping = new AbortController()
  let firstTickDone = (): void => {}
  const started = new Promise<void>((resolve) => {
    firstTickDone = resolve
  })

  async function runOnce(): Promise<void> {
    const client = newClient(url)
    const broken = new AbortController()
    client.on('error', () => broken.abort())
    const signal = AbortSignal.any([stopping.signal, broken.signal])
    try {
      await client.connect()
      // The database ends the session of a server that has frozen or is cut off, and so frees its
      // lock. By then that server's own tick has timed out, and it has stepped down.
      await client.query(`set idle_session_timeout = ${frozenAfter}`)
      await work.opened?.(client)
      while (!signal.aborted) {
        await work.tick(client)
        firstTickDone()
        await sleep(beat, undefined, { signal })
      }
    } finally {
      await work.closed?.()
      await Promise.race([client.end(), sleep(patience, undefined, { ref: false })])
    }
  }

  const running = (async () => {
    while (!stopping.signal.aborted) {
      // Whatever ended the session, the cure is a new one.
      await runOnce().catch(() => {})
      firstTickDone()
      await sleep(beat, undefined, { signal: stopping.signal }).catch(() => {})
    }
  })()
  await started
  return async () => {
    stopping.abort()
    await running
  }
}
