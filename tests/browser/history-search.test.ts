import { beforeAll, expect, it } from 'vitest'
import { addBuriedAlarm } from '../support/history.ts'
import { addAccount } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

describeInBrowser('the histories', (open) => {
  const servers = useServers()
  let station
  let user
  beforeAll(async () => {
    user = await addAccount(servers.root, 'users', 'Žofie')
    station = await addBuriedAlarm(servers.server, servers.root)
    await station.project.projects.setStatus({ status: 1 })
    await station.project.members.addUser(user)
    await station.project.members.setRights({ userId: user.id, level: 3 })
    await servers.server.restart()
    await station.settle()
  })

  const only = (text) => [expect.arrayContaining([expect.stringContaining(text)])]

  it('are searched past what is loaded, and show a gap', async () => {
    const tab = await open(servers.server.url, { as: firstAdmin })
    for (const [route, table, search, found] of [
      ['alarm-history', 'Alarm history', 'cerpadlo', 'PLANT1.PUMP.FAULT'],
      ['alarm-history', 'Alarm history', 'gap', 'The server was stopped.'],
      ['events', 'Event history', 'pump', 'PLANT1.PUMP.FAULT'],
      ['notifications', 'Notifications', 'pumps@', 'pumps@example.com'],
    ]) {
      await tab.go(`/project/${station.projectId}/live/${route}`)
      await tab.fill({ Filter: search })
      await expect.poll(() => tab.rows(table)).toEqual(only(found))
    }
    await tab.go(`/project/${station.projectId}/live/alarm-history`)
    await tab.see('Gap')
    expect(await tab.axe()).toEqual([])
    await tab.fill({ Filter: 'no such thing' })
    await tab.see(/^Nothing matches/)
    await tab.go('/admin/audit')
    await tab.fill({ Filter: 'zofie registered' })
    await expect.poll(() => tab.rows('Audit trail')).toEqual(only('Žofie'))
  })

  it('are searched in the runner by the Czech words that it shows', async () => {
    const tab = await open(servers.server.url, { locale: 'cs-CZ' })
    await tab.page.goto(`${servers.server.url}/runner`)
    await tab.fill({ 'Uživatelské jméno': user.username, Heslo: user.password })
    await tab.click('Přihlásit se')
    await tab.see('Alarmy')
    await tab.page.goto(
      `${servers.server.url}/runner#/project/${station.projectId}/alarms?list=history`,
    )
    await tab.see('Server byl zastaven.')
    await tab.fill({ Filtr: 'vznik pump' })
    await expect.poll(() => tab.rows('Historie alarmů')).toEqual(only('PLANT1.PUMP.FAULT'))
  })
})
