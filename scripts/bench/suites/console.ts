import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import type { Browser, Page } from 'playwright-core'
import { launchChromium } from '../../../tests/browser/support/chromium.ts'
import { openTab, type TabOptions } from '../../../tests/browser/support/tab.ts'
import { addDevice } from '../../../tests/support/seed.ts'
import { firstAdmin, repository } from '../../../tests/support/server.ts'
import type { Bench, Site } from '../bench.ts'
import { formatTime, median } from '../measure.ts'
import { range, referencePlant, variablesOf } from '../plant.ts'

const rounds = 5
const signedIn = { as: firstAdmin }
const rowOf = (table: string): string => `table[aria-label="${table}"] > tbody > tr`

/** Script that gives the page's clock once every selector has a match and has been painted. */
const whenShown = (selectors: string[]): string => `new Promise(function look(resolve) {
  requestAnimationFrame(() => {
    const isThere = ${JSON.stringify(selectors)}.every((each) => document.querySelector(each))
    // A timer that is set within a frame runs once that frame is painted.
    isThere ? setTimeout(() => resolve(performance.now())) : look(resolve)
  })
})`

async function inNewTab<T>(
  browser: Browser,
  url: string,
  options: TabOptions,
  work: (page: Page) => Promise<T>,
): Promise<T> {
  const { page } = await openTab(browser, new URL(url).origin, options)
  // A new window keeps both cores busy with Chromium's own pages for over a second.
  await sleep(3000)
  const giveUp = setTimeout(() => page.context().close(), 180_000)
  try {
    return await work(page)
  } finally {
    clearTimeout(giveUp)
    await page.context().close()
  }
}

/** Milliseconds from opening an address until its content is on screen. */
async function open(page: Page, url: string, selectors: string[]): Promise<number> {
  await page.goto(url, { waitUntil: 'commit' })
  return page.evaluate<number>(whenShown(selectors))
}

/** A product's way to its alarm definitions. */
interface Journey {
  url: string
  /** What the first page shows once it is usable. */
  first: string[]
  /** Script that goes on to the alarm list. FUXA's stays empty when it is opened by its address. */
  toAlarms: string
  alarmRow: string
}

type Times = Record<'first' | 'alarms', number>

/** The times of a first visit, with nothing cached, and of going on to the alarm list. */
function travel(browser: Browser, journey: Journey, options: TabOptions): Promise<Times> {
  const { url, toAlarms, alarmRow } = journey
  return inNewTab(browser, url, options, async (page) => {
    const first = await open(page, url, journey.first)
    await page.evaluate('new Promise((resolve) => requestIdleCallback(resolve))')
    const alarms = await page.evaluate<number>(`(async () => {
      const start = performance.now()
      ${toAlarms}
      return (await ${whenShown([alarmRow])}) - start
    })()`)
    return { first, alarms }
  })
}

/** Kilobytes of gzipped script that a first visit loads. */
function scriptOf(
  browser: Browser,
  url: string,
  shown: string,
  options: TabOptions,
): Promise<number> {
  return inNewTab(browser, url, options, async (page) => {
    const paths = new Set<string>()
    page.on('request', (request) => paths.add(new URL(request.url()).pathname))
    await open(page, url, [shown])
    await page.waitForLoadState('networkidle')
    const sizes = [...paths]
      .filter((path) => path.endsWith('.js'))
      .map((path) => gzipSync(readFileSync(join(repository, 'dist/web', path))).length)
    return sizes.reduce((sum, size) => sum + size) / 1000
  })
}

/** Milliseconds from each keystroke in a large device's filter to the frame that follows it. */
async function keystrokes(browser: Browser, site: Site): Promise<number[]> {
  const rows = variablesOf({ ...referencePlant, variables: 20_000 }, 0).map(
    ({ name, type, description }) => `${name};${type};${description}\n`,
  )
  const { id } = await addDevice(site.client, 'LARGE', `name;type;description\n${rows.join('')}`)
  const url = `${site.server.url}/#/project/${site.projectId}/device/${id}/comfile`
  return inNewTab(browser, url, signedIn, async (page) => {
    await open(page, url, ['tbody > tr'])
    await page.evaluate(`window.delays = []
      addEventListener('keydown', ({ timeStamp }) => requestAnimationFrame(() =>
        setTimeout(() => delays.push(performance.now() - timeStamp))), true)`)
    await page.getByLabel('Filter').pressSequentially('measurement 19999', { delay: 120 })
    await page.getByText('1–1 of 1', { exact: true }).waitFor()
    return page.evaluate<number[]>('delays')
  })
}

/** The console on the reference plant, beside FUXA. They take turns, as a machine's speed drifts. */
export default async function consoleSuite(bench: Bench): Promise<void> {
  const browser = await launchChromium()
  try {
    const fuxa = await bench.loadedFuxa()
    const throughFuxa = {
      url: `${fuxa.url}/editor`,
      first: ['#svgcontent [id^="VAL_"]'],
      toAlarms:
        "history.pushState(null, '', '/messages'); dispatchEvent(new PopStateEvent('popstate'))",
      alarmRow: 'app-alarm-list .mat-row',
    }
    fuxa.pause()

    const site = await bench.loadedSite()
    const at = (route: string): string => `${site.server.url}/#${route}`
    const throughVelin = {
      url: at(`/project/edit/${site.projectId}`),
      first: ['Devices', 'Displays'].map(rowOf),
      toAlarms: `location.hash = '/project/alarms/${site.projectId}'`,
      alarmRow: rowOf('Alarms'),
    }
    const peer: Times[] = []
    const own: Times[] = []
    for (const _ of range(rounds)) {
      fuxa.resume()
      peer.push(await travel(browser, throughFuxa, {}))
      fuxa.pause()
      own.push(await travel(browser, throughVelin, signedIn))
    }
    for (const [name, step, atLeast] of [
      ["Project page on a first visit, against FUXA's editor", 'first', 7],
      ["Alarm list from there, against FUXA's", 'alarms', 10],
    ] as const) {
      const velin = median(own.map((times) => times[step]))
      const theirs = median(peer.map((times) => times[step]))
      const detail = `${formatTime(velin)}; FUXA ${formatTime(theirs)}`
      bench.report({ name, detail, value: theirs / velin, atLeast })
    }

    const login = await scriptOf(browser, at('/'), 'form', {})
    const projects = await scriptOf(browser, at('/'), rowOf('Projects'), signedIn)
    bench.report({
      name: 'Gzipped script of the first page',
      detail: `login ${login.toFixed(0)} KB; My Projects ${projects.toFixed(0)} KB`,
      value: Math.max(login, projects),
      unit: 'KB',
      atMost: 300,
    })

    const delays = await keystrokes(browser, site)
    bench.report({
      name: 'Slowest keystroke in the filter of 20,000 variables',
      detail: `${delays.length} keys, median ${formatTime(median(delays))}`,
      value: Math.max(...delays),
      unit: 'ms',
      atMost: 100,
    })
  } finally {
    await browser.close()
  }
}
