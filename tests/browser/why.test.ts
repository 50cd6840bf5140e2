import { expect, it } from 'vitest'
import { addAccount, addProject } from '../support/seed.ts'
import { addSender } from '../why/stage.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

describeInBrowser("what happened, on a device's page", (open) => {
  const servers = useServers()

  it('leads an ordinary admin from the cause to undoing it, and tells of it afterwards', async () => {
    const admin = await addAccount(servers.root, 'admins')
    const { id: projectId, project } = await addProject((await servers.server.signIn(admin)).client)
    const station = await addSender(servers.server, project, 'PS17')
    const stored = await project.devices.get({ id: station.id })
    await project.devices.edit({ ...stored, staticIp: true, ipAddress: '127.0.0.9' })
    await station.isRefused(/address/)
    const during = new Date()
    const [change] = await project.history.list({ limit: 1 })

    const tab = await open(servers.server.url, { as: admin })
    const page = `/project/edit/${projectId}/device/${station.id}`
    const card = tab.page.getByRole('region', { name: 'What happened' })
    await tab.go(page)
    await expect.poll(() => card.getByRole('note').textContent()).toContain(admin.username)
    await tab.see(new RegExp(`^velin undo ${change?.revision} `))
    expect(await tab.axe()).toEqual([])
    await card.getByRole('note').getByRole('link').first().click()
    await tab.click(`Undo revision ${change?.revision}`)
    await tab.click('Undo')
    await station.isHeard()

    await tab.go(`${page}?around=${during.toISOString()}`)
    await expect.poll(() => card.getByRole('note').textContent()).toContain('127.0.0.9')
    expect(await card.getByText('velin undo').count()).toBe(0)
    await card.getByRole('list', { name: 'Timeline' }).getByRole('link').last().click()
    await expect
      .poll(tab.route)
      .toBe(`/project/history/${projectId}/${Number(change?.revision) + 1}`)

    await tab.go(page)
    await tab.click('Look around')
    await tab.see('Give both a date and a time.')
    await tab.fill({ 'Look around': '2026-01-01T02:10' })
    await tab.click('Look around')
    await expect.poll(() => card.innerText()).toMatch(/From 1.1.2026 0[12]:/)

    expect(decodeURIComponent(tab.route())).toContain('around=2026-01-01T01:10:00.000Z')
  })
})
