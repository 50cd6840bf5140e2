import { openAsBlob } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, it } from 'vitest'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

describeInBrowser("the server's sentences in Czech", (open) => {
  const servers = useServers()
  let storedProject

  beforeAll(async () => {
    const backup = join(import.meta.dirname, '../releases/fixtures/0.1.0/server.backup')
    await servers.root.backups.restore({ content: (await openAsBlob(backup)).stream() })
    const root = (await servers.server.signIn()).client
    storedProject = (await root.projects.list())[0].id
  })

  it('are loaded only for a Czech reader, and word what is already on the page', async () => {
    const tab = await open(servers.server.url, { as: firstAdmin })
    const scripts = []
    tab.page.on('request', (request) => scripts.push(request.url()))
    await tab.go('/admin/audit')
    await tab.see('Restored a backup')
    expect(scripts.filter((url) => url.includes('czech'))).toEqual([])

    await tab.click('CZ: Česky', tab.page.getByRole('banner'))
    await tab.see('Obnovení ze zálohy')
    await tab.see(/: není členem → úroveň 0/)
    await tab.go(`/project/history/${storedProject}`)
    await tab.see('Přidání zařízení')
  })

  it("word a refusal and a file's problems with their parameters", async () => {
    const tab = await open(servers.server.url, { as: firstAdmin, locale: 'cs' })
    await tab.go(`/device/add/${storedProject}`)
    const file = {
      name: 'A.COMEXT',
      mimeType: 'text/plain',
      buffer: Buffer.from('name;type\nX;NO\n'),
    }
    await tab.page.locator('input[type=file]').first().setInputFiles(file)
    await tab.see(/^A\.COMEXT:2:2: type: .*[ěščřžýáíé]/)

    tab.allow(409)
    await tab.go('/admin/adminregister')
    for (const field of await tab.page.locator('main form input:not([type=checkbox])').all()) {
      await field.fill(firstAdmin.username)
    }
    await tab.click('Vytvořit účet')
    await tab.see('Administrátor „root“ už existuje.')
  })
})
