// Remakes the pictures in docs/images from the demo plant. Build first.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { VelinClient } from '@velin/sdk'
import { launchChromium } from '../tests/browser/support/chromium.ts'
import { openTab, type Tab } from '../tests/browser/support/tab.ts'
import { firstAdmin, repository, startServer } from '../tests/support/server.ts'

/** Long enough for values to arrive, and for a graph to have something to draw. */
const warmUp = 300_000

async function findDemo(
  client: VelinClient,
): Promise<{ project: number; pumps: number; boilers: number; user: number }> {
  const project = (await client.projects.list())[0]?.id ?? 0
  const { displays, members } = client.forProject(project)
  const ids = new Map((await displays.list()).map(({ name, id }) => [name, id]))
  const [pumps, boilers] = [ids.get('Pumping station'), ids.get('Boiler house')]
  const user = (await members.listUsers())[0]?.user.id
  if (!pumps || !boilers || !user) throw new Error('The demo plant has not loaded.')
  return { project, pumps, boilers, user }
}

async function capture(tab: Tab, name: string): Promise<void> {
  await tab.page.mouse.move(0, 0)
  await sleep(2000)
  await tab.page.screenshot({ path: join(repository, 'docs/images', `${name}.png`) })
  if (tab.errors().length > 0) throw new Error(tab.errors().join('\n'))
}

const server = await startServer({ args: ['--demo'] })
const browser = await launchChromium()
try {
  await sleep(warmUp)
  const { project, pumps, boilers, user } = await findDemo((await server.signIn()).client)
  const tab = await openTab(browser, server.url, { as: firstAdmin })
  const { page } = tab

  await tab.go(`/project/edit/${project}`)
  await capture(tab, 'project')

  await tab.go(`/project/${project}/display/edit/${pumps}`)
  await capture(tab, 'editor')

  await page.emulateMedia({ colorScheme: 'dark' })
  await tab.go(`/project/alarms/${project}`)
  for (const row of [1, 2, 3])
    await page
      .getByRole('checkbox', { name: /^Select/ })
      .nth(row)
      .check()
  await capture(tab, 'alarms')

  const runner = `${server.url}/runner/#/view-as/${project}/${user}/display`
  await page.goto(`${runner}/${boilers}`)
  await tab.settled()
  await capture(tab, 'runner-dark')

  await page.emulateMedia({ colorScheme: 'light' })
  await page.goto(`${runner}/${pumps}`)
  await tab.settled()
  await capture(tab, 'runner')
} finally {
  await browser.close()
  await server.stop()
  rmSync(server.data, { recursive: true })
}
