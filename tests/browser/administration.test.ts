import { appendFileSync, existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { addAccount, addDevice, addProject } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { serverKinds, useServers } from './support/servers.ts'

describeInBrowser('administration', (open) => {
  const servers = useServers()

  function writeLog(name) {
    const path = join(servers.server.data, 'logs', name)
    const line = (number) =>
      `2026-01-01T00:00:00.000Z ${number % 10 ? 'INFO <i>fine</i>' : 'WARN Refused code=-2'} n=${number}\n`
    writeFileSync(path, Array.from({ length: 100 }, (_, index) => line(index + 1)).join(''))
    return path
  }

  async function shownNumbers(tab) {
    const lines = await tab.page.getByLabel('Log content').locator('> div').allTextContents()
    return lines.map((line) => Number(/n=(\d+)$/.exec(line)[1]))
  }

  it.each(serverKinds)('crops, filters, explains and deletes a log: %s', async (kind) => {
    const name = `plant ${kind.length}.log`
    const path = writeLog(name)
    const tab = await open(servers.urlOf(kind), { as: firstAdmin })
    if (kind !== 'Velin') tab.allow(/status of 404 .*\/v1\/logs\//)
    const numbers = () => shownNumbers(tab)
    await tab.go('/admin/logs')
    await tab.click('View', tab.row(name))
    await expect.poll(numbers).toEqual(Array.from({ length: 30 }, (_, index) => 71 + index))
    await tab.see(/<i>fine<\/i>/)
    expect(await tab.page.locator('[data-meaning="etalon mismatch"]').count()).toBe(3)

    await tab.fill({ 'Show last X lines:': '2' })
    await tab.click('Crop')
    await expect.poll(numbers).toEqual([99, 100])
    await tab.fill({ 'Grep lines includes:': 'refused' })
    await tab.click('Filter')
    await expect.poll(numbers).toEqual([90, 100])
    expect(await tab.axe()).toEqual([])
    await tab.click('Earlier')
    await expect.poll(numbers).toEqual([70, 80])

    await tab.page.getByLabel('Follow').check()
    await expect.poll(numbers).toEqual([90, 100])
    appendFileSync(path, 'Refused n=101\nfine n=102\n')
    await expect.poll(numbers).toEqual([100, 101])
    await tab.page.getByLabel('Plain text').check()
    expect(await tab.page.locator('textarea[readonly]').inputValue()).toMatch(
      /n=100\nRefused n=101$/,
    )
    await tab.click('Close')

    await tab.click('Delete', tab.row(name))
    await tab.see('Confirm deleting:')
    await tab.click('Delete log file')
    await tab.see('Deleting successful')
    expect(existsSync(path)).toBe(false)
  })

  it('never downloads a log in order to show its end', async () => {
    writeLog('long.log')
    const tab = await open(servers.server.url, { as: firstAdmin })
    const asked = []
    for (const way of ['request', 'websocket']) tab.page.on(way, (each) => asked.push(each.url()))
    await tab.go('/admin/logs?file=long.log&lines=1')
    await expect.poll(() => shownNumbers(tab)).toEqual([100])
    await tab.see('Warnings 10')
    expect(asked.filter((url) => url.includes('/api/') && url.includes('long.log')).sort()).toEqual(
      [
        expect.stringMatching(/v1\/logs\/search.*count=1\b/),
        expect.stringMatching(/v1\/logs\/stats/),
      ],
    )
  })

  it.each(serverKinds)('adds, edits and deletes a reservation: %s', async (kind) => {
    const tab = await open(servers.urlOf(kind), { as: firstAdmin })
    await tab.go('/admin/idents')
    await tab.click('Id reservations')
    await tab.click('Add reservation')
    await tab.click('Add')
    await tab.see('Fill all required columns (id, owner, project)')
    await tab.fill({ Id: '4711', Owner: 'Service', Project: 'Kiln' })
    await tab.click('Add')
    await tab.see('Id reservation added')

    await tab.click('Edit', tab.row('4711'))
    await tab.fill({ Owner: '' })
    await tab.click('Save')
    await tab.see('Fill all required columns (owner, project)')
    await tab.fill({ Owner: 'Maintenance' })
    await tab.click('Save')
    await tab.see('Id reservation edited')
    expect(await servers.root.reservations.list()).toMatchObject([{ owner: 'Maintenance' }])

    await tab.click('Delete', tab.row('4711'))
    await tab.click('Delete', tab.page.getByRole('dialog'))
    await tab.see('Id reservation deleted')
    expect(await servers.root.reservations.list()).toEqual([])
  })

  it('lists a device in the watchdog and among the identificators', async () => {
    const { project } = await addProject(servers.root, 'Quarry')
    await addDevice(project, 'CRUSHER', undefined, { identificator: 12 })
    const tab = await open(servers.server.url, { as: firstAdmin })
    await tab.go('/admin/watchdog')
    await expect
      .poll(() => tab.rows('Devices'))
      .toEqual([['CRUSHER', 'Quarry', '12', 'Never heard', '', '']])
    await tab.see(/no notification goes out: Quarry/)
    await tab.go('/admin/idents')
    await expect.poll(() => tab.rows('Identificators')).toEqual([['12', 'CRUSHER', 'Quarry']])
  })

  it('shows the changelog newest first, in the language in use', async () => {
    const tab = await open(servers.server.url, { as: firstAdmin, locale: 'cs' })
    const entry = (type, day) => ({
      type,
      title: '',
      date: `2026-01-0${day}T23:30:00`,
      czMessage: ` č${day}`,
      enMessage: 'e',
    })
    await tab.page.route('**/changelog', (route) =>
      route.fulfill({ json: [entry(2, 1), entry(3, 2), entry(7, 3)] }),
    )
    await tab.go('/changelog')
    const articles = tab.page.getByRole('article')
    await expect
      .poll(() => articles.allTextContents())
      .toEqual(['4.1.2026 č3', '3.1.2026 č2', '2.1.2026 č1'])
    await articles.nth(1).getByRole('img', { name: 'Odstranění' }).waitFor()
    await articles.nth(2).getByRole('img', { name: 'Oprava' }).waitFor()
  })

  it('shows the audit trail, or says that the server keeps none', async () => {
    await addAccount(servers.root, 'admins', 'audited')
    const tab = await open(servers.server.url, { as: firstAdmin })
    await tab.go('/admin/audit?q=audited')
    await expect
      .poll(() => tab.rows('Audit trail'))
      .toEqual([expect.arrayContaining(['root', 'audited'])])

    const plain = await open(servers.proxy.url, { as: firstAdmin })
    await plain.go('/admin/audit')
    await plain.see(/This server cannot do that/)
    expect(await plain.page.getByRole('link', { name: 'Audit trail' }).count()).toBe(0)
  })
})
