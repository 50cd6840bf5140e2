import { buffer } from 'node:stream/consumers'
import { importTrends, type VelinClient } from '@velin/sdk'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { takeBackup } from '../../packages/server/src/backups/backup.ts'
import { tidierOf } from '../../packages/server/src/plant/runtime/tidying.ts'
import { openLive } from '../../packages/server/src/plant/store/open.ts'
import { importFile } from '../../packages/server/src/plant/trends/import/import-file.ts'
import { openBeside } from '../support/alarm-past.ts'
import { describeOnBoth } from '../support/engines.ts'
import { addDevice, addProject, textFile } from '../support/seed.ts'
import type { TestServer } from '../support/server.ts'

const comext = 'name;type;trend\nT.LEVEL;INT;yes\n'
const { signal } = new AbortController()

function fileOf(device: string, count: number): ReturnType<typeof textFile> {
  const rows = Array.from({ length: count }, (_, at) => `${1_735_689_600 + at * 60},${at % 97}`)
  return textFile('past.csv', `time,${device}.T.LEVEL\n${rows.join('\n')}`)
}

async function countOf(project: VelinClient, device: string): Promise<number> {
  const filter = { variables: [`${device}.T.LEVEL`], from: new Date(0) }
  return (await (await project.trends.exportCsv(filter)).text()).trimEnd().split('\n').length - 1
}

describeOnBoth('Long work on a history', ({ start }) => {
  let server: TestServer
  let client: VelinClient
  let services: Awaited<ReturnType<typeof openBeside>>
  const restore = (bytes: BlobPart): Promise<unknown> =>
    client.backups.restore({ content: new Blob([bytes]).stream() })

  async function addSite(): Promise<{ id: number; project: VelinClient }> {
    const site = await addProject(client)
    await addDevice(site.project, 'A', comext)
    await site.project.retention.set({ trendDays: 0 })
    return site
  }

  /** SQLite tells only the server's own threads of a restore's new file. */
  async function reopen(): Promise<void> {
    await services?.close()
    services = await openBeside(server)
  }

  beforeAll(async () => {
    server = await start()
    client = (await server.signIn()).client
  })
  afterAll(() => services.close())

  it('leaves out of a backup what is imported into a trend that is made meanwhile', async () => {
    const { project } = await addSite()
    await reopen()
    const backup = await takeBackup(services, signal)
    await addDevice(project, 'B', comext)
    await importTrends(project, fileOf('B', 300))
    await restore(await buffer(backup))
    await addDevice(project, 'C', comext)
    expect(await countOf(project, 'C')).toBe(0)
  })

  it('keeps in a backup what a retention that is shortened meanwhile deletes', async () => {
    const { project } = await addSite()
    await importTrends(project, fileOf('A', 300))
    await reopen()
    const backup = await takeBackup(services, signal)
    await project.retention.set({ trendDays: 1, yes: true })
    const log = { ...services.log }
    const waiting = new Promise((resolve) => Object.assign(log, { info: resolve }))
    const tidying = tidierOf({ ...services, log }, await openLive(services), signal)()
    await Promise.race([waiting, tidying])
    const bytes = await buffer(backup)
    await tidying
    expect(await countOf(project, 'A')).toBe(0)
    await restore(bytes)
    expect(await countOf(project, 'A')).toBe(300)
  })

  it('stops an import whose first samples a restore has taken away', async () => {
    const { id, project } = await addSite()
    const bytes = await (await client.backups.download()).blob()
    await reopen()
    const caller = { id: 1, username: 'root', address: '' }
    const scope = { ...services, caller, project: await services.projects.open(id) }
    async function importing(): Promise<void> {
      for await (const line of importFile(scope, { file: fileOf('A', 300) })) {
        if ('added' in line && line.added === 0) await restore(bytes)
      }
    }
    await expect(importing()).rejects.toThrow('restored')
    expect(await countOf(project, 'A')).toBe(0)
  })
})
