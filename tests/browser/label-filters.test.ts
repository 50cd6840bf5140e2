import { beforeAll, expect, it } from 'vitest'
import { addGradedPlant } from '../support/graded-plant.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

describeInBrowser('filters by label', (open) => {
  const servers = useServers()
  let id: number
  beforeAll(async () => {
    const plant = await addGradedPlant(servers.server, servers.root)
    id = plant.projectId
    for (const station of ['EAST', 'WEST'] as const) {
      await plant.send(station, { 'HALL.GAS': 1 })
      await plant.idOf(`${station}.HALL.GAS`)
    }
  })

  it('narrow definitions, values, the history and the watchdog', async () => {
    const tab = await open(servers.server.url, { as: firstAdmin })
    for (const [route, table] of [
      [`/project/alarms/${id}`, 'Alarms'],
      [`/project/${id}/live/values`, 'Live values'],
      [`/project/${id}/live/alarm-history`, 'Alarm history'],
      ['/admin/watchdog', 'Devices'],
    ]) {
      const shown = async () =>
        [...new Set((await tab.rows(table)).join().match(/EAST|WEST/g))].sort()
      await tab.go(route)
      await expect.poll(shown).toEqual(['EAST', 'WEST'])
      await tab.fill({ Labels: 'district=west' })
      await expect.poll(shown).toEqual(['WEST'])
      await tab.fill({ Labels: 'district=Wst' })
      await tab.see(/No device has district=Wst/)
    }
  })
})
