import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { type Postgres, startPostgres } from './postgres.ts'

/** The run's PostgreSQL. Other suites use it at the same time, so none may stop it. */
export type SharedPostgres = Pick<Postgres, 'newDatabase'>

/**
 * Answers each request of a worker with the address of a new database. PostgreSQL starts with the
 * first, so a run that needs none does not wait for it. Gives the function that ends both.
 */
export async function sharePostgres(): Promise<() => Promise<void>> {
  let starting: Promise<Postgres> | undefined
  const server = createServer(async (_request, response) => {
    starting ??= startPostgres()
    try {
      response.end(await (await starting).newDatabase())
    } catch (error) {
      response.writeHead(500).end(String(error))
    }
  })
  // A worker that is busy would not notice in time that an idle connection was closed.
  server.keepAliveTimeout = 0
  await once(server.listen(0, '127.0.0.1'), 'listening')
  process.env.TEST_DATABASES_URL = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return async () => {
    server.close().closeAllConnections()
    await starting?.then(
      (postgres) => postgres.stop(),
      () => {},
    )
  }
}

export const sharedPostgres: SharedPostgres = {
  async newDatabase() {
    const answer = await fetch(process.env.TEST_DATABASES_URL ?? '')
    if (!answer.ok) throw new Error(await answer.text())
    return answer.text()
  },
}
