import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { execa } from 'execa'
import { scratchFolder } from '../../../tests/support/scratch.ts'
import type { Site } from '../bench.ts'
import { inTurns } from '../measure.ts'
import { bytesOnDisk, day, defineTrends, filesOf, fill, type Past, whileStopped } from './fill.ts'
import { Bystander } from './lateness.ts'
import { upkeep } from './upkeep.ts'

/** What one engine took, in milliseconds. */
export interface Trial {
  past: Past
  bytes: number
  gzip: number
  dayChart: number
  yearChart: number
  backup: number
  restore: number
  /** The bystander's worst, for each kind of work. */
  lateness: Record<string, number>
}

export async function runTrial(site: Site): Promise<Trial> {
  const { server, client, velin, projectId } = site
  const past = await defineTrends(site, 10, 366)
  const bystander = await Bystander.join(server, (await server.signIn()).client)
  let [bytes, gzip] = [0, 0]
  await whileStopped(server, (db) => fill(db, projectId, past))
  await whileStopped(server, async () => {
    bytes = await bytesOnDisk(server)
    if (server.options.databaseUrl) return
    const files = filesOf(join(server.data, 'databases'))
    ;[gzip = 0] = await inTurns(3, [() => execa('gzip', ['-c', ...files], { stdout: 'ignore' })])
  })

  const lateness: Trial['lateness'] = {}
  async function watched<T>(name: string, work: () => Promise<T>): Promise<T> {
    const working = Promise.resolve().then(work)
    lateness[name] = await bystander.latenessDuring(() => working)
    return working
  }
  await bystander.latenessDuring(() => sleep(0))
  await watched('idle time', () => sleep(3000))

  const variables = past.trends.slice(0, 8).map(({ variable }) => variable)
  const chart = (days: number) => () =>
    client.trends.read({ variables, from: new Date(past.end - days * day), to: new Date(past.end) })
  const [dayChart = 0, yearChart = 0] = await watched('charts', () =>
    inTurns(41, [chart(1), chart(365)]),
  )

  const file = join(scratchFolder(), 'history.backup')
  const [backup = 0] = await watched('backup', () =>
    inTurns(3, [() => velin('backup', file, '--yes')]),
  )
  const [restore = 0] = await watched('restore', () =>
    inTurns(3, [() => velin('restore', file, '--yes')]),
  )
  await upkeep(site, past, watched)
  return { past, bytes, gzip, dayChart, yearChart, backup, restore, lateness }
}
