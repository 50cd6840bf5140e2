import { setTimeout as sleep } from 'node:timers/promises'
import type { TestServer } from '../../../tests/support/server.ts'
import { logLines } from '../../../tests/support/station.ts'
import type { Site } from '../bench.ts'
import { plantSamples } from '../samples.ts'
import { minute, type Past, whileStopped, writeRows } from './fill.ts'

/** As many rows as a release takes for five weeks of the forty trends. */
const rowsInTrend = 50_000

/** Runs work while another project's values are watched. */
export type Watched = <T>(name: string, work: () => Promise<T>) => Promise<T>

async function untilLogged(server: TestServer, words: string): Promise<void> {
  const end = performance.now() + 600_000
  while (!logLines(server).some((line) => line.includes(words))) {
    if (performance.now() > end) throw new Error(`The log never said "${words}".`)
    await sleep(250)
  }
}

/** All that goes on in the background: a conversion, an archive, retention and an erasure. */
export async function upkeep(site: Site, past: Past, watched: Watched): Promise<void> {
  const { server, projectId } = site
  const { client } = await server.signIn()
  const { trends, start } = past
  const env = server.options.env ?? {}

  await whileStopped(server, async (db) => {
    for (const { code, kind, seed } of trends) {
      const older = plantSamples(kind, seed, start - rowsInTrend * minute)(rowsInTrend)
      await writeRows(db, projectId, code, older)
    }
  })
  await watched('conversion', () => untilLogged(server, 'Trend samples were packed'))

  await watched('deletion', () => client.projects.remove({ id: projectId }))
  await watched("restoring the project's archive", () => client.archives.restore({ id: projectId }))

  env.VELIN_TREND_DAYS = '180'
  await server.restart()
  await watched('retention', () => untilLogged(server, 'Old trend samples were deleted'))

  await client.projects.remove({ id: projectId })
  await watched('erasing the archive', async () => {
    await client.archives.remove({ id: projectId })
    await untilLogged(server, 'The recordings of a project that is gone were erased')
  })
}
