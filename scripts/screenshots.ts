// Remakes the pictures in docs/images. Build first. With `trends`, it makes only that one.
import { execFileSync } from 'node:child_process'
import { cpSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { VelinClient } from '@velin/sdk'
import type { Browser } from 'playwright-core'
import { launchChromium } from '../tests/browser/support/chromium.ts'
import { openTab, type Tab } from '../tests/browser/support/tab.ts'
import {
  builtCommand,
  firstAdmin,
  repository,
  startServer,
  type TestServer,
} from '../tests/support/server.ts'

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

/** Two weeks of a wet well that its pump empties, with more inflow by day and in one rain. */
function pastOfStation(end: number): string {
  const lines = ['time,PS01.WELL.LEVEL,PS01.MAIN.FLOW,PS01.P1.CURRENT']
  let [level, isPumping] = [2, false]
  for (let minutes = 14 * 1440; minutes > 0; minutes--) {
    const rain = Math.exp(-(((minutes - 1700) / 200) ** 2))
    level += 0.005 - 0.003 * Math.cos((minutes / 720) * Math.PI) + 0.02 * rain
    if (isPumping) level -= 0.021
    isPumping = level > (isPumping ? 1.2 : 3.2)
    const values = [level, isPumping ? 52 + level * 3 : 0, isPumping ? 11 + level / 2 : 0]
    const cells = values.map((value, index) => value.toFixed(index === 0 ? 2 : 1))
    lines.push([new Date(end - minutes * 60_000).toISOString(), ...cells].join())
  }
  return lines.join('\n')
}

async function captureTrends(browser: Browser, server: TestServer): Promise<void> {
  const day = 86_400_000
  const end = Math.floor(Date.now() / day) * day
  // Applying a folder writes its baseline there.
  const folder = join(server.data, 'utility')
  cpSync(join(repository, 'examples/utility'), folder, { recursive: true })
  const { token } = await server.signIn()
  const env = { VELIN_URL: server.url, VELIN_TOKEN: token, VELIN_CONFIG_DIR: server.data }
  const velin = (words: string[], input = ''): Buffer =>
    execFileSync(process.execPath, [builtCommand, ...words, '--yes'], { env, input, stdio: 'pipe' })
  velin(['apply', folder, '--create'])
  velin(['trend', 'import', '-', '--project', '1'], pastOfStation(end))

  const tab = await openTab(browser, server.url, { as: firstAdmin, timezoneId: 'UTC' })
  const trends = ['WELL.LEVEL', 'MAIN.FLOW', 'P1.CURRENT'].map((name) => `trend=PS01.${name}`)
  const [from, to] = [end - 2 * day, end].map((time) => new Date(time).toISOString())
  await tab.go(`/project/1/live/trends?${trends.join('&')}&from=${from}&to=${to}&compare=week`)
  await capture(tab, 'trends')
}

async function captureDemo(browser: Browser, server: TestServer): Promise<void> {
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
}

async function withServer(args: string[], work: typeof captureDemo): Promise<void> {
  const server = await startServer({ args })
  const browser = await launchChromium()
  try {
    await work(browser, server)
  } finally {
    await browser.close()
    await server.stop()
    rmSync(server.data, { recursive: true })
  }
}

await withServer([], captureTrends)
if (process.argv[2] !== 'trends') await withServer(['--demo'], captureDemo)
