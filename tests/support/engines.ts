import { afterAll, describe } from 'vitest'
import { hasPostgres, howToGetPostgres, type Postgres, startPostgres } from './postgres.ts'
import { skipWithout } from './programs.ts'
import { type ServerOptions, TestServer } from './server.ts'
import { type SharedPostgres, sharedPostgres } from './shared-postgres.ts'

export interface Engine<Database = SharedPostgres> {
  name: 'SQLite' | 'PostgreSQL'
  /** A server on a new, empty store, unless the options name one. It is ended after the suite. */
  start(options?: ServerOptions): Promise<TestServer>
  /** The suite's PostgreSQL, started on first use. */
  postgres(): Promise<Database>
}

function describeWith<Database extends SharedPostgres>(
  { name, postgres }: Omit<Engine<Database>, 'start'>,
  title: string,
  suite: (engine: Engine<Database>) => void,
): void {
  const fullTitle = `${title} on ${name}`
  const isSkipped = name === 'PostgreSQL' && skipWithout(hasPostgres, fullTitle, howToGetPostgres)

  describe.skipIf(isSkipped)(fullTitle, () => {
    const servers: TestServer[] = []
    afterAll(() => Promise.all(servers.map((server) => server.stop('SIGKILL'))))

    async function start(options: ServerOptions = {}): Promise<TestServer> {
      const needsDatabase = name === 'PostgreSQL' && !('databaseUrl' in options)
      const databaseUrl = needsDatabase ? await (await postgres()).newDatabase() : undefined
      const server = new TestServer({ databaseUrl, ...options })
      servers.push(server)
      await server.start()
      return server
    }

    suite({ name, start, postgres })
  })
}

/** A suite with servers on one database engine. */
export function describeOn(
  name: Engine['name'],
  title: string,
  suite: (engine: Engine) => void,
): void {
  describeWith({ name, postgres: async () => sharedPostgres }, title, suite)
}

/** The same suite on SQLite and on PostgreSQL. `vitest -t SQLite` runs only the first. */
export function describeOnBoth(title: string, suite: (engine: Engine) => void): void {
  describeOn('SQLite', title, suite)
  describeOn('PostgreSQL', title, suite)
}

/** A suite with a PostgreSQL of its own, which it may stop and start. */
export function describeOnOwnPostgres(
  title: string,
  suite: (engine: Engine<Postgres>) => void,
): void {
  let starting: Promise<Postgres> | undefined
  function postgres(): Promise<Postgres> {
    starting ??= startPostgres()
    return starting
  }
  afterAll(async () => (await starting)?.stop())
  describeWith({ name: 'PostgreSQL', postgres }, title, suite)
}
