import { setTimeout as sleep } from 'node:timers/promises'
import type { DisplayElement, DisplayElements } from '@velin/sdk'
import type { Browser, Page } from 'playwright-core'
import { launchChromium } from '../../../tests/browser/support/chromium.ts'
import { openTab } from '../../../tests/browser/support/tab.ts'
import { addDevice } from '../../../tests/support/seed.ts'
import { firstAdmin } from '../../../tests/support/server.ts'
import type { Bench, Site } from '../bench.ts'
import { formatTime, median } from '../measure.ts'
import { range } from '../plant.ts'

const steps = 24
const rounds = 3
const elementsOfStation = 10
const cell = { width: 400, height: 280 }

/** Stations in rows: a panel, a tank, a pump and a valve with their pipes, gauges and texts. */
function plantOf(count: number): {
  width: number
  height: number
  elements: DisplayElements
} {
  const stations = count / elementsOfStation
  const columns = Math.ceil(Math.sqrt(stations))
  const lists: Record<string, DisplayElement[]> = {}
  for (const n of range(stations)) {
    const [left, top] = [(n % columns) * cell.width, Math.floor(n / columns) * cell.height]
    const [run, level] = [`K1.P${n}.RUN`, `K1.P${n}.LEVEL`]
    const add = (kind: string, element: DisplayElement): void => {
      lists[kind] ??= []
      lists[kind].push(element)
    }
    const box = (x: number, y: number, width: number, height: number): DisplayElement => ({
      positionX: left + x,
      positionY: top + y,
      width,
      height,
    })
    const symbol = (name: string, variable: string) => ({
      elementId: `${name}${n}`,
      symbol: name,
      text: `${name} ${n}`,
      variable,
    })
    const pipe = (from: string, to: string): void =>
      add('pipe', { from: { element: from + n }, to: { element: to + n }, variable: run })
    add('rectangle', { ...box(8, 8, 384, 264), text: `Station ${n}` })
    add('symbol', { ...box(24, 48, 80, 96), ...symbol('tank', level) })
    add('symbol', { ...box(152, 64, 64, 64), ...symbol('pump', run) })
    add('symbol', { ...box(264, 72, 48, 48), ...symbol('valve', run) })
    pipe('tank', 'pump')
    pipe('pump', 'valve')
    add('dial', { ...box(24, 168, 112, 96), variable: level })
    add('bar', { ...box(328, 48, 56, 176), variable: level })
    add('textBox', { ...box(152, 184, 160, 32), text: 'Level', variable: level })
    add('command', { ...box(152, 224, 160, 32), text: 'Start', variable: run, value: 1 })
  }
  // Half as much again stays empty, as room to drag all of them into.
  const height = Math.ceil(stations / columns) * cell.height * 1.5
  return { width: columns * cell.width * 1.5, height, elements: lists }
}

const afterFrame = 'new Promise((done) => requestAnimationFrame(() => setTimeout(done)))'

/** Milliseconds of one step, and of picking up and dropping together. */
interface DragTimes {
  step: number
  ends: number
}

/**
 * Drags the pump of the first station, and gives the time for which the page's thread is
 * busy: script, style, layout and paint. The wait for the next frame does not count.
 */
async function timeDrag(page: Page): Promise<DragTimes> {
  const pump = page.locator('[data-key="pump0"]')
  const before = await pump.boundingBox()
  if (!before) throw new Error('The pump is not drawn.')
  const [x, y] = [before.x + before.width / 2, before.y + before.height / 2]
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  async function busyTime(): Promise<number> {
    await page.evaluate(afterFrame)
    const { metrics } = await session.send('Performance.getMetrics')
    return (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN) * 1000
  }

  await page.mouse.move(x, y)
  const idle = await busyTime()
  await page.mouse.down()
  await page.mouse.move(x + 8, y + 8)
  const start = await busyTime()
  for (const step of range(steps)) {
    await page.mouse.move(x + 16 + step * 5, y + 16 + step * 3)
    await page.evaluate(afterFrame)
  }
  const busy = (await busyTime()) - start
  await page.mouse.up()
  const ends = (await busyTime()) - idle - busy
  if ((await pump.boundingBox())?.x === before.x) throw new Error('The pump has not moved.')
  await page.keyboard.press('Control+z')
  await session.detach()
  return { step: busy / steps, ends }
}

/** The median step with the whole canvas in view, for one pump and for all that is bound. */
async function dragSteps(browser: Browser, site: Site, count: number) {
  const { id } = await site.client.displays.add({ name: `Plant ${count}`, ...plantOf(count) })
  const tab = await openTab(browser, site.server.url, { as: firstAdmin })
  const { page } = tab
  await tab.go(`/project/${site.projectId}/display/edit/${id}`)
  // A new window keeps both cores busy with Chromium's own pages for over a second.
  await sleep(3000)
  async function medianStep(): Promise<DragTimes> {
    const times: DragTimes[] = []
    for (const _ of range(rounds)) times.push(await timeDrag(page))
    const of = (part: keyof DragTimes): number => median(times.map((one) => one[part]))
    return { step: of('step'), ends: of('ends') }
  }

  const one = await medianStep()
  await page.getByRole('tab', { name: 'Elements' }).click()
  await page.getByLabel('Find elements').fill('K1.P')
  await page.getByRole('button', { name: /^Select [\d,]+ elements/ }).click()
  await page.getByRole('tab', { name: 'Properties' }).click()
  const most = await medianStep()
  await page.context().close()
  return { one, most }
}

/** Dragging in the display editor. */
export default async function editorSuite(bench: Bench): Promise<void> {
  const site = await bench.site()
  const rows = range(5000 / elementsOfStation).map((n) => `P${n}.RUN;BOOL\nP${n}.LEVEL;REAL\n`)
  await addDevice(site.client, 'K1', `name;type\n${rows.join('')}`)
  const browser = await launchChromium()
  try {
    const small = await dragSteps(browser, site, 200)
    const large = await dragSteps(browser, site, 5000)
    const describe = ({ step, ends }: DragTimes): string =>
      `${formatTime(step)} (picking up and dropping ${formatTime(ends)})`
    bench.report({
      name: 'A step of dragging a pump among 5,000 elements, against 200',
      detail: `${describe(large.one)}; ${describe(small.one)}`,
      value: large.one.step / small.one.step,
      atMost: 3,
    })
    bench.report({
      name: 'A step of dragging 4,500 elements at once',
      detail: `${describe(large.most)}; 180 take ${describe(small.most)}`,
      value: large.most.step,
      unit: 'ms',
    })
  } finally {
    await browser.close()
  }
}
