import { expect, it } from 'vitest'
import { addDeadAndAlive } from '../support/clock-plant.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInColdBrowser } from './support/index.ts'
import { serverKinds, useServers } from './support/servers.ts'

const day = 86_400_000

for (const [fault, shift] of Object.entries({ slow: -2 * day, fast: 2 * day })) {
  describeInColdBrowser(`a browser whose clock is two days ${fault}`, (open) => {
    const servers = useServers()

    async function openWrong(url) {
      const tab = await open(url, { as: firstAdmin })
      await tab.page.clock.setSystemTime(Date.now() + shift)
      return tab
    }

    it('has the watchdog, charts, histories and a time out of service by the server', async () => {
      const { id, project, devices } = await addDeadAndAlive(servers.server)
      for (const kind of serverKinds) {
        const tab = await openWrong(servers.urlOf(kind))
        await tab.go('/admin/watchdog')
        const ago = expect.stringMatching(/^\d+ (seconds?|minutes?) ago$/)
        expect((await tab.rows('Devices')).map((row) => [row[0], row[3], row[5]])).toEqual([
          ['DEAD', 'Silent', ago],
          ['ALIVE', 'Online', ago],
        ])
      }

      const tab = await openWrong(servers.server.url)
      await tab.go(`/project/${id}/live/events`)
      await expect.poll(() => tab.rows('Event history')).toHaveLength(2)
      await tab.see('0 → 0.0004')

      const preset = await project.presets.add({ name: 'Leaks' })
      await project.presets.addTrend({ presetId: preset.id, trendId: 2 })
      await tab.go(`/project/${id}/live/trends`)
      await tab.page.getByRole('button', { name: /^ALIVE · Leak 0/ }).waitFor()
      await tab.click('Zoom in')
      const end = new URLSearchParams(tab.route().split('?')[1]).get('to')
      expect((Date.now() - Date.parse(end)) / 3_600_000).toBeCloseTo(0.25, 1)

      await tab.go(`/project/edit/${id}/device/${devices[0].id}`)
      await tab.click('Manage')
      await tab.page.getByRole('menuitem', { name: 'Take out of service' }).click()
      await tab.fill({ Reason: 'Repair' })
      await tab.click('Take out of service')
      await tab.see('Out of service')
      const { until } = (await project.deviceStatus.get(devices[0])).outOfService
      expect((until - Date.now()) / day).toBeCloseTo(1, 1)
    })
  })
}
