import { fork } from 'node:child_process'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { type FakeDevice, fakeDevice } from '../../../tests/support/device.ts'
import { addAccount } from '../../../tests/support/seed.ts'
import type { Bench, Site } from '../bench.ts'
import { formatTime, memoryOf, timed } from '../measure.ts'
import { deviceName, range, referencePlant, variablesOf } from '../plant.ts'
import type { PagesOrder, PagesReport, PagesRequest } from '../runner-pages.ts'

const size = { ...referencePlant, displays: 10, alarmsPerDevice: 100 }
const alarmCount = size.devices * size.alarmsPerDevice
const pageCount = 50
const listPages = 10
const chatterInterval = 50
const callInterval = 25
const sampleTime = 20_000

const variables = variablesOf(size, 0)
const alarmNames = variables.filter(({ alarm }) => alarm).map(({ name }) => name)
const measurements = variables.filter(({ alarm }) => !alarm).map(({ name }) => name)
const allAt = (names: string[], value: number) =>
  Object.fromEntries(names.map((name) => [name, value]))

async function raiseAll({ server, client }: Site): Promise<FakeDevice[]> {
  const comext = ['name;type', ...variables.map(({ name, type }) => `${name};${type}`)].join('\n')
  const devices = await Promise.all(
    range(size.devices).map((index) => fakeDevice(server, { identificator: index + 1, comext })),
  )
  for (const _ of range(30)) {
    for (const device of devices) await device.send(allAt(alarmNames, 1))
    await sleep(2000)
    if ((await client.alarms.list()).length === alarmCount) return devices
  }
  throw new Error('The alarms were not all raised.')
}

/** One alarm comes and goes, and every measurement on the displays changes each second. */
async function chatter(devices: FakeDevice[], signal: AbortSignal): Promise<void> {
  for (let beat = 0; !signal.aborted; beat++) {
    await devices[0]?.send(allAt(alarmNames.slice(0, 1), beat % 2))
    const shown = beat % (1000 / chatterInterval)
    if (shown < size.displays) await devices[shown]?.send(allAt(measurements, beat % 30_000))
    await sleep(chatterInterval)
  }
}

/**
 * The times of an ordinary call until `end`, quickest first. Calls go out on a beat, answered or
 * not. If each waited for the last, a server that stood still for a second would spoil only one.
 */
async function callTimes({ client }: Site, end: Promise<unknown>): Promise<number[]> {
  const calls: Promise<number>[] = []
  // A call that fails counts as one that is never answered.
  const call = () => timed(() => client.displays.list()).catch(() => Number.POSITIVE_INFINITY)
  const beat = setInterval(() => calls.push(call()), callInterval)
  await end.finally(() => clearInterval(beat))
  return (await Promise.all(calls)).sort((a, b) => a - b)
}

const within = (share: number, times: number[]): number =>
  times[Math.ceil(times.length * share) - 1] ?? Number.NaN

function spreadOf(times: number[]): string {
  const at = (share: number) => formatTime(within(share, times))
  return `median ${at(0.5)}, 95 % within ${at(0.95)}, slowest ${at(1)}`
}

async function orderOf({ client, server, projectId }: Site): Promise<PagesOrder> {
  await client.projects.setStatus({ status: 1 })
  const displays = await client.displays.list()
  // The rows on the list's first page: the alarm that chatters, and others of 24 devices.
  const listed = range(25).map((index) => `${deviceName(index)}.${alarmNames[0]}`)
  const pages: PagesOrder['pages'] = []
  for (const index of range(pageCount)) {
    const user = await addAccount(client, 'users')
    await client.members.addUser(user)
    await client.members.setRights({ userId: user.id, level: 2 })
    const { token } = await client.runner.login(user)
    const display = displays[index % displays.length]?.id ?? 0
    pages.push({ token, shows: index < listPages ? { variables: listed } : { display } })
  }
  return { url: server.url, projectId, pages }
}

/** One user acknowledges every alarm in one call. It ends when every page has been told. */
async function acknowledgeAll(
  { client }: Site,
  { pages }: PagesOrder,
  alarmIds: string[],
  ask: () => Promise<PagesReport>,
): Promise<void> {
  const { runner } = client.with({ credentials: { token: pages[0]?.token ?? '' } })
  const { changed } = await runner.acknowledge({ alarmIds })
  // The alarm that chatters may be on again before a page hears of it.
  for (const _ of range(1200)) {
    if (changed === alarmCount && (await ask()).acknowledged >= alarmCount - 1) return
    await sleep(100)
  }
  throw new Error('A page has not had every acknowledgement.')
}

/** Starts the pages' process, and gives the way to ask it. */
function startPages(
  signal: AbortSignal,
): (message: PagesOrder | PagesRequest) => Promise<PagesReport> {
  const child = fork(join(import.meta.dirname, '../runner-pages.ts'))
  signal.addEventListener('abort', () => child.kill())
  return (message) =>
    new Promise((resolve, reject) => {
      const fail = (): void => reject(new Error('A simulated page has failed.'))
      child.once('exit', fail).once('message', (report) => {
        child.off('exit', fail)
        resolve(report as PagesReport)
      })
      child.send(message, (error) => error && fail())
    })
}

/**
 * 50 runner pages, each with its own user, under 20,000 standing alarms and one that chatters. A
 * page is no browser but the SDK, making the requests of a display page or of the list of alarms:
 * the streams of alarms and of its values over WebSockets, and the project and the displays every
 * ten seconds. It decodes all that it gets, and draws nothing.
 */
export default async function storm(bench: Bench): Promise<void> {
  const site = await bench.loadedSite(size)
  const order = await orderOf(site)
  await callTimes(site, sleep(3000))
  const quiet = await callTimes(site, sleep(sampleTime / 2))
  const report = (name: string, times: number[], more: string, atMost?: number): void =>
    bench.report({
      name: `An ordinary call ${name}, against its quiet time`,
      detail: `${spreadOf(times)}; ${more}`,
      value: within(0.5, times) / within(0.5, quiet),
      atMost,
    })

  const devices = await raiseAll(site)
  const alarmIds = (await site.client.alarms.list()).map(({ alarmId }) => alarmId)
  const end = new AbortController()
  const chattering = chatter(devices, end.signal)
  try {
    const ask = startPages(end.signal)
    const opened = timed(() => ask(order))
    const opening = await callTimes(site, opened)
    const before = await ask({})
    const standing = await callTimes(site, sleep(sampleTime))
    const after = await ask({})
    const isLive =
      after.alarmChanges > before.alarmChanges && after.valueChanges > before.valueChanges
    if (after.alarms !== alarmCount || !isLive) throw new Error('A page has fallen behind.')
    report('with 50 runner pages in a storm', standing, `quiet: ${spreadOf(quiet)}`, 3)
    bench.report({
      name: 'The time that 95 % of those calls keep, against the same when quiet',
      detail: `${standing.length} calls; quiet ${quiet.length}`,
      value: within(0.95, standing) / within(0.95, quiet),
      atMost: 3,
    })
    report('while those pages open all at once', opening, `all open in ${formatTime(await opened)}`)

    const acknowledging = timed(() => acknowledgeAll(site, order, alarmIds, () => ask({})))
    const meanwhile = await callTimes(site, acknowledging)
    const told = `every page knows in ${formatTime(await acknowledging)}`
    report('while an operator acknowledges all 20,000', meanwhile, told)

    await ask({ wholeLists: 5 })
    const beside = await callTimes(site, sleep(sampleTime / 2))
    report('with five streams of the whole list as well', beside, 'the route of 0.1.0')
    const { now, peak } = memoryOf(site.server.pid)
    bench.report({
      name: "The server's memory over that storm",
      detail: `at its highest; ${Math.round(now)} MB at the end`,
      value: peak,
      unit: 'MB',
      atMost: 512,
    })
  } finally {
    end.abort()
    await chattering
  }
}
