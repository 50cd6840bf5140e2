import { appendFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser, type Tab } from './support/index.ts'
import { serverKinds, useServers } from './support/servers.ts'

describeInBrowser("the log viewer's histogram and context", (open) => {
  const servers = useServers()
  const timeOf = (minute: number) => new Date(Date.UTC(2026, 0, 1, 0, minute)).toISOString()
  const lineOf = (n: number) =>
    `${timeOf(n)} ${n % 20 === 10 ? 'WARN Refused' : 'INFO Fine'} n=${n}\n`

  /** A line a minute for an hour, so each has a bar of its own. */
  function writeLog(name: string): string {
    const path = join(servers.server.data, 'logs', name)
    writeFileSync(path, Array.from({ length: 60 }, (_, n) => lineOf(n)).join(''))
    return path
  }

  const numbersIn = (tab: Tab, selector = '> div') =>
    expect.poll(async () => {
      const lines = await tab.page.getByLabel('Log content').locator(selector).allTextContents()
      return lines.map((line) => Number(/n=(\d+)$/.exec(line)?.[1]))
    })

  it('narrows by a drag or the keyboard, and keeps the range in the address', async () => {
    writeLog('hour.log')
    const tab = await open(servers.server.url, { as: firstAdmin })
    await tab.go('/admin/logs?file=hour.log')
    await tab.see('Warnings 3')
    const bars = tab.page.getByRole('slider', { name: 'Lines over time' })
    await bars.locator('> div').nth(11).hover()
    await tab.see(/^1.1.2026 01:11 CET – 1.1.2026 01:12 CET$/)
    await tab.page.mouse.down()
    await bars.locator('> div').nth(9).hover()
    await tab.page.mouse.up()
    await numbersIn(tab).toEqual([9, 10, 11])
    expect(decodeURIComponent(tab.route())).toContain(`from=${timeOf(9)}&to=${timeOf(12)}`)
    await tab.page.reload()
    await numbersIn(tab).toEqual([9, 10, 11])
    await tab.see('Warnings 1')
    expect(await tab.axe()).toEqual([])

    await tab.click('Whole file')
    await tab.see('Warnings 3')
    for (const key of ['End', 'ArrowLeft', 'Shift+ArrowLeft', 'Enter']) await bars.press(key)
    await numbersIn(tab).toEqual([57, 58])
  })

  it.each(serverKinds)('shows the lines around each match: %s', async (kind) => {
    writeLog('context.log')
    const tab = await open(servers.urlOf(kind), { as: firstAdmin })
    if (kind !== 'Velin') tab.allow(/status of 404 .*\/v1\/logs\//)
    await tab.go('/admin/logs?file=context.log&lines=2')
    await tab.fill({ 'Grep lines includes:': 'refused', 'Context lines': '1' })
    await tab.click('Filter')
    await numbersIn(tab).toEqual([29, 30, 31, 49, 50, 51])
    await numbersIn(tab, '> [data-gap]').toEqual([49])
    await tab.see('2 lines, and 4 lines of context')
    if (kind !== 'Velin') await tab.click('Draw the histogram (downloads the file again)')
    await tab.see('Warnings 3')
    await tab.click('Earlier')
    await numbersIn(tab).toEqual([9, 10, 11])
  })

  it('keeps the last matches whole while it follows', async () => {
    const path = writeLog('followed.log')
    const tab = await open(servers.server.url, { as: firstAdmin })
    await tab.go('/admin/logs?file=followed.log&lines=2&grep=refused&context=1')
    await tab.page.getByRole('checkbox', { name: 'Follow' }).check()
    appendFileSync(path, [68, 69, 70, 71, 72].map(lineOf).join(''))
    await numbersIn(tab).toEqual([49, 50, 51, 69, 70, 71])
  })
})
