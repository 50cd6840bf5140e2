import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, it } from 'vitest'
import { addProject } from '../support/seed.ts'
import { firstAdmin, repository } from '../support/server.ts'
import { describeInColdBrowser } from './support/index.ts'
import { operatedPlant, showSpeed } from './support/operated-plant.ts'
import { useServers } from './support/servers.ts'

// A copy of the build, which a test may upgrade. Below the repository, it finds SQLite.
const installed = join(repository, '.cache', `installed-${process.pid}`)
cpSync(join(repository, 'dist'), installed, { recursive: true })
afterAll(() => rmSync(installed, { recursive: true }))

/** Gives the runner's script another name, as a new version does. */
function upgrade() {
  const page = join(installed, 'web/runner/index.html')
  const html = readFileSync(page, 'utf8')
  const script = /type="module"[^>]* src="([^"]+)"/.exec(html)[1]
  const renamed = script.replace('.js', '2.js')
  renameSync(join(installed, 'web', script), join(installed, 'web', renamed))
  writeFileSync(page, html.replace(script, renamed))
  for (const packed of ['gz', 'br']) rmSync(`${page}.${packed}`, { force: true })
  return renamed
}

const photo = (name) => ({
  name: 'hall.jpg',
  bytes: readFileSync(join(repository, 'tests/browser/photos', name)),
})

describeInColdBrowser('a page, over an outage', (open) => {
  const servers = useServers({ command: [process.execPath, join(installed, 'velin.js')] })

  it('of the runner keeps its banner on every tab, heals, and takes a new version', async () => {
    const { first, signIn } = await operatedPlant(servers)
    const tab = await signIn(open)
    tab.allow(503, /net::ERR_/)
    const pages = tab.page.getByRole('navigation', { name: 'Pages' })
    await servers.server.stop()
    for (const name of ['Trends', 'Alarms', 'Events']) {
      await tab.click(name, pages)
      await tab.page.getByRole('heading', { name }).waitFor()
      await tab.see('Alarms are not being received')
    }
    await tab.see(/not able to retrieve data/)
    await servers.server.start()
    await tab.see('No active alarms')
    await tab.see('Nothing was recorded in this time range.')

    await servers.server.stop()
    const script = upgrade()
    await servers.server.start()
    await tab.page.locator(`script[src="${script}"]`).waitFor({ state: 'attached' })
    await tab.click('Displays', pages)
    await showSpeed(first.device, 800, tab.page)
  })

  it('of the runner gets a background that failed, and one that was replaced', async () => {
    const { id, project, first, signIn } = await operatedPlant(servers)
    const tab = await signIn(open)
    tab.allow(/net::ERR_/)
    /** The background on screen as a few pixels, or nothing while there is none. */
    const imageShown = () =>
      tab.page.evaluate(async () => {
        const { style } = document.querySelector('main [style*="blob:"]') ?? {}
        if (!style) return ''
        const image = new Image()
        image.src = /blob:[^"]+/.exec(style.backgroundImage)[0]
        await image.decode()
        const pixels = new OffscreenCanvas(16, 16).getContext('2d')
        pixels.drawImage(image, 0, 0, 16, 16)
        return pixels.getImageData(0, 0, 16, 16).data.join()
      })
    let failures = 0
    await tab.page.route('**/background', (route) =>
      failures++ < 3 ? route.abort() : route.continue(),
    )
    await project.backgrounds.upload({ projectId: id, files: [photo('overview.jpg')] })
    const display = await project.displays.get({ id: first.displayId })
    await project.displays.edit({ ...display, background: 'hall.jpg' })
    await expect.poll(imageShown).not.toBe('')
    const before = await imageShown()
    await project.backgrounds.upload({ projectId: id, files: [photo('boiler-house.jpg')] })
    await expect.poll(imageShown).toSatisfy((now) => now !== before && now !== '')
  })

  it('of the console whose script could not be had comes by itself', async () => {
    const tab = await open(servers.server.url, { as: firstAdmin })
    tab.allow(/net::ERR_/, /dynamically imported module|Unable to preload/)
    await tab.go('/projects')
    await servers.server.stop()
    await tab.page.getByRole('link', { name: 'Changelog' }).click()
    await tab.page.getByRole('alert').waitFor()
    await servers.server.start()
    await tab.page.getByRole('heading', { name: 'Changelog' }).waitFor()
  })

  it('of the console keeps what is typed when a part of it cannot be had', async () => {
    const { id, project } = await addProject(servers.root)
    const tab = await open(servers.server.url, { as: firstAdmin })
    tab.allow(503, /net::ERR_/)
    await tab.go(`/project/edit/${id}`)
    await tab.fill({ Location: 'Kept' })
    await servers.server.stop()
    await tab.page.keyboard.press('Control+k')
    await tab.see('This part could not be loaded')
    await servers.server.start()
    // The first look finds the server, and would be followed by the reload.
    for (let look = 0; look < 2; look++) await tab.page.waitForResponse(`${servers.server.url}/`)
    await tab.page.keyboard.press('Escape')
    await tab.click('Edit Project')
    await expect.poll(async () => (await project.projects.info()).location).toBe('Kept')
    await tab.page.locator('[data-tone=success]').waitFor()

    const reloaded = tab.page.waitForEvent('load')
    await tab.page.keyboard.press('Control+k')
    await reloaded
    await tab.settled()
    await tab.page.keyboard.press('Control+k')
    await tab.page.getByRole('dialog').getByRole('option').first().waitFor()
  })

  it('of the watchdog gives its rows up when the server hangs', async () => {
    await operatedPlant(servers)
    const tab = await open(servers.server.url, { as: firstAdmin })
    await tab.go('/admin/watchdog')
    const rows = tab.page.getByRole('cell', { name: 'P1', exact: true })
    await rows.first().waitFor()
    await tab.page.route('**/watchdog/all*', () => {})
    await tab.see(/did not answer within 10 s/)
    expect(await rows.count()).toBe(0)
  })

  it('of the console can be logged out of', async () => {
    const tab = await open(servers.server.url, { as: firstAdmin })
    tab.allow(/net::ERR_/)
    const fetched = new Map<string, boolean>()
    tab.page.on('request', (request) => fetched.set(request.url(), false))
    tab.page.on('requestfinished', (request) => fetched.set(request.url(), true))
    const assets = () => [...fetched].filter(([url]) => url.includes('/assets/'))
    await tab.go('/projects')
    await expect.poll(() => assets().some(([url]) => /LoginPage.*js$/.test(url))).toBe(true)
    await expect.poll(() => assets().filter(([, isDone]) => !isDone)).toEqual([])
    await tab.page.context().setOffline(true)
    await tab.page.getByRole('link', { name: 'Logout' }).click()
    await tab.see('Sign in with your administrator account.')
    expect(await tab.page.evaluate('localStorage.user')).toBeUndefined()
  })

  it('of the console reads a paged record and a log again', async () => {
    const tab = await open(servers.server.url, { as: firstAdmin })
    tab.allow(503, /net::ERR_/)
    await tab.page.route('**/api/v1/audit*', (route) => route.abort())
    await tab.go('/admin/audit')
    await tab.see(/not able to retrieve data/)
    await tab.page.unrouteAll()
    await tab.page.getByRole('cell').first().waitFor()

    await tab.go('/admin/logs')
    await servers.server.stop()
    await tab.page.getByRole('row').last().getByRole('button').first().click()
    await tab.see(/not able to retrieve data/)
    await servers.server.start()
    await tab.see(/^\d+ lines?$/)
  })
})
