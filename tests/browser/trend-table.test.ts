import { readFile } from 'node:fs/promises'
import { beforeAll, expect, it } from 'vitest'
import { addMeteredPlant, keepingAll, meteredDays } from '../support/metered-plant.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

const range = `from=${meteredDays.from.toISOString()}&to=${meteredDays.to.toISOString()}`

describeInBrowser('a table of trends', (open) => {
  const servers = useServers(keepingAll)
  let route
  beforeAll(async () => {
    const { projectId } = await addMeteredPlant(servers.server, servers.root)
    route = (...trends) =>
      `/project/${projectId}/live/trends?view=table&${range}&trend=${trends.join('&trend=')}`
  })

  it("shows a meter's consumption around a gap, and saves what it shows", async () => {
    const tab = await open(servers.server.url, { as: firstAdmin })
    await tab.go(route('WEST.METER.TOTAL'))
    await tab.page.getByLabel('Counters: show consumption').click()
    const shown = async () =>
      (await tab.rows('Table of WEST.METER.TOTAL')).map((row) => [row[0], row[2], row.at(-1)])
    await expect.poll(shown).toEqual([
      ['2025-10-25', '71.9', 'incomplete'],
      ['2025-10-26', '', 'no samples'],
      ['2025-10-27', '366.1', '228.1 from a gap'],
    ])
    expect((await tab.rows('The whole range'))[0][1]).toBe('438')
    expect(await tab.axe()).toEqual([])

    const saved = tab.page.waitForEvent('download')
    await tab.click('Export CSV')
    expect(await readFile(await (await saved).path(), 'utf8')).toMatch(',366.1,228.1,gap\n')
  })

  it("gives a state's share and the server's warnings in Czech", async () => {
    const tab = await open(servers.server.url, { as: firstAdmin, locale: 'cs-CZ' })
    await tab.go(`${route('EAST.PUMP.RUN')}&by=month&counter=1`)
    await tab.see('EAST.PUMP.RUN je stav, takže nemá spotřebu.')
    const [row] = await tab.rows('Tabulka: EAST.PUMP.RUN')
    expect(row.join()).toMatch(/^2025-10 \(část\),.*zapnuto 25\s%/)
  })
})
