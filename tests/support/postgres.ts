import { chownSync, existsSync, readdirSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { execa } from 'execa'
import pg from 'pg'
import { findProgram } from './programs.ts'
import { freePort, scratchFolder } from './scratch.ts'

const debian = '/usr/lib/postgresql'
const versions = existsSync(debian) ? readdirSync(debian).sort().reverse() : []
const initdb = findProgram(
  'initdb',
  versions.map((version) => join(debian, version, 'bin')),
)

export const hasPostgres = initdb !== undefined
export const howToGetPostgres = 'PostgreSQL was not found. Install it: apt-get install postgresql'

export interface Postgres {
  /** Makes an empty database and gives its address. */
  newDatabase(): Promise<string>
  /** Stops at once, as in a crash. */
  stop(): Promise<void>
  start(): Promise<void>
}

export async function query(url: string, text: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url)
  await client.connect()
  return client
    .query(text)
    .then(({ rows }) => rows)
    .finally(() => client.end())
}

/** A PostgreSQL of our own, on loopback. */
export async function startPostgres(): Promise<Postgres> {
  if (!initdb) throw new Error(howToGetPostgres)
  const folder = scratchFolder()
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined
  if (user) chownSync(folder, user.uid, user.gid)
  const run = (program: string, ...args: string[]) => {
    const path = join(dirname(realpathSync(initdb)), program)
    return execa(path, ['-D', join(folder, 'data'), ...args], {
      ...user,
      cwd: folder,
      forceKillAfterDelay: false,
    })
  }
  await run(
    'initdb',
    '--no-sync',
    '--auth=trust',
    '--username=velin',
    '--encoding=UTF8',
    '--locale=C',
  )

  const port = await freePort()
  const settings = ['fsync=off', 'full_page_writes=off', 'autovacuum=off', 'max_connections=600']
  const options = [
    '-p',
    String(port),
    '-h',
    '127.0.0.1',
    '-k',
    '',
    ...settings.flatMap((setting) => ['-c', setting]),
  ]
  const address = (name: string): string => `postgres://velin@127.0.0.1:${port}/${name}`
  const isReady = () => query(address('postgres'), 'select').then(Boolean, () => false)
  let count = 0
  let stop = async (): Promise<void> => {}
  const postgres: Postgres = {
    async newDatabase() {
      const name = `store_${++count}`
      await query(address('postgres'), `create database ${name}`)
      return address(name)
    },
    async start() {
      // As a child, and not a daemon of pg_ctl, it also ends with a run that is interrupted.
      const child = run('postgres', ...options)
      const ended = child.catch(() => {})
      stop = async () => {
        child.kill('SIGQUIT')
        await ended
      }
      while (!(await isReady())) {
        if (child.exitCode !== null || child.signalCode)
          throw new Error(`PostgreSQL ended: ${(await child).stderr}`)
        await sleep(50)
      }
    },
    stop: () => stop(),
  }
  await postgres.start()
  return postgres
}
