import { isVelinError, type TestedVariable, type VelinClient } from '@velin/sdk'
import { namesInBrief } from '../commands/device/devices-text.ts'
import { type Pause, serviceState, serviceStep } from '../commands/device/service.ts'
import { resultOf, type TestResult, testedColumns } from '../commands/device/test-result.ts'
import { deviceKind, pick } from '../framework/find.ts'
import { countedFrom, futureTime } from '../framework/parsers.ts'
import { requireFeature } from '../framework/require.ts'
import { plural } from '../output/text.ts'
import { formatTime } from '../output/time.ts'
import type { Host, Notice, Page } from './page.ts'
import { ListPage, type MarkedAction, onEnter } from './pages/list-page.tsx'
import { fieldsOf, TextPage } from './pages/text-page.tsx'
import type { ProjectRef } from './place.ts'
import { runSteps } from './steps.ts'

/** A device as a row knows it. Without an id it is found by its name. */
export interface DeviceRef {
  project: ProjectRef
  shortname: string
  id?: number | undefined
  identificator?: number
}

interface Target extends DeviceRef {
  id: number
  client: VelinClient
}

function byProject(devices: DeviceRef[]): [ProjectRef, DeviceRef[]][] {
  const projects = new Map(devices.map(({ project }) => [project.id, project]))
  return [...projects].map(([id, project]) => [
    project,
    devices.filter((each) => each.project.id === id),
  ])
}

/** Each device once, though several rows may be of it. */
async function targetsOf(host: Host, devices: DeviceRef[]): Promise<Target[]> {
  const targets = new Map<number, Target>()
  for (const [project, own] of byProject(devices)) {
    const client = host.client.forProject(project.id)
    const all = own.some(({ id }) => id === undefined) ? await client.devices.list() : []
    for (const device of own) {
      const id = device.id ?? pick(all, `name:${device.shortname}`, deviceKind).id
      targets.set(id, { ...device, id, client })
    }
  }
  return [...targets.values()]
}

/** Two projects may each have a device of one name. */
function namesOf(devices: DeviceRef[]): string {
  const groups = byProject(devices)
  return groups
    .map(([project, own]) => {
      const names = namesInBrief([...new Set(own.map(({ shortname }) => shortname))])
      return groups.length > 1 ? `${names} of ${project.name}` : names
    })
    .join('; ')
}

async function askPause(host: Host, names: string): Promise<Pause | undefined> {
  const reason = await host.question({
    label: `Take ${names} out of service. Why? `,
    parse(text) {
      if (text.trim() === '') throw new Error('Give a reason.')
      return text.trim()
    },
  })
  if (reason === undefined) return undefined
  const until = await host.question({
    label: `Take ${names} out of service. Until (such as 6h or 08:00)? `,
    parse(text) {
      const now = host.client.clock.now()
      const time = countedFrom(now, futureTime(text.trim()))
      if (time.getTime() <= now) throw new Error(`${formatTime(time)} is not in the future.`)
      return time
    },
  })
  return until && { reason, until }
}

const requireService = ({ client }: Host): Promise<void> =>
  requireFeature(client, 'deviceStatus.takeOutOfService', 'mark a device out of service')

async function setService(host: Host, devices: DeviceRef[], pause?: Pause): Promise<Notice> {
  const targets = await targetsOf(host, devices)
  await runSteps(
    host,
    targets.map((target) => serviceStep(target.client, target, pause)),
  )
  const verb = targets.length > 1 ? 'are' : 'is'
  return { text: `${namesOf(targets)} ${verb} ${serviceState(pause)}.`, tone: 'good' }
}

/** Asks why and until when. Call it within `host.act`. */
export async function takeOutOfService(
  host: Host,
  devices: DeviceRef[],
): Promise<Notice | undefined> {
  await requireService(host)
  const pause = await askPause(host, namesOf(devices))
  return pause && setService(host, devices, pause)
}

/** Call it within `host.act`. */
export async function returnToService(host: Host, devices: DeviceRef[]): Promise<Notice> {
  await requireService(host)
  return setService(host, devices)
}

interface Tested extends TestResult {
  device: Target
  values: TestedVariable[]
}

const outcomes = {
  read: { name: 'read', tone: 'good' },
  partlyRead: { name: 'partly read', tone: 'warning' },
  failed: { name: 'failed', tone: 'bad' },
} as const

const noticeOf = ({ outcome, sentences }: TestResult): Notice => ({
  text: sentences.join(' '),
  tone: outcomes[outcome].tone,
})

function testedPage(host: Host, tested: Tested): Page {
  const title = `Test of ${tested.device.shortname}`
  if (tested.outcome === 'failed') return new TextPage(host, title, [noticeOf(tested)])
  const page = new ListPage<TestedVariable>(host, {
    title,
    columns: testedColumns,
    keyOf: ({ variable }) => variable,
    empty: 'It has no variable to read.',
    actions: [
      onEnter('details', 'The whole row', (row) =>
        host.open(new TextPage(host, row.variable, fieldsOf(row, testedColumns))),
      ),
    ],
    footnote: () => noticeOf(tested),
  })
  page.model.setRows(tested.values)
  return page
}

/** A device that is not polled is one result among the others. */
async function testOne(device: Target, signal: AbortSignal): Promise<Tested> {
  try {
    const test = await device.client.polling.test({ id: device.id }, { signal })
    return { device, values: test.values, ...resultOf(test, device.shortname) }
  } catch (error) {
    if (!isVelinError(error, 'invalid', 'not-found')) throw error
    return { device, values: [], outcome: 'failed', sentences: [error.message] }
  }
}

/** The results come in one by one, since each device that is out of reach takes its timeout. */
function testsPage(host: Host, targets: Target[]): Page {
  const results: Tested[] = []
  const closing = new AbortController()
  const page: ListPage<Tested> = new ListPage<Tested>(host, {
    title: 'Test',
    columns: [
      { header: 'Device', value: ({ device }) => device.shortname },
      {
        header: 'Result',
        value: ({ outcome }) => outcomes[outcome].name,
        tone: ({ outcome }) => outcomes[outcome].tone,
      },
      { header: 'Detail', value: (row) => noticeOf(row).text },
      { header: 'Project', value: ({ device }) => device.project.name, isOptional: true },
    ],
    keyOf: ({ device }) => device.id,
    async load() {
      if (results.length === targets.length) results.length = 0
      for (const target of targets.slice(results.length)) {
        page.model.setRows([...results])
        host.changed()
        results.push(await testOne(target, closing.signal))
      }
      return [...results]
    },
    loadsOnce: true,
    empty: '',
    actions: [onEnter('details', 'Its values', (row) => host.open(testedPage(host, row)))],
    status: () => [{ text: `${results.length} of ${plural(targets.length, 'device')} tested` }],
    close: () => closing.abort(),
  })
  return page
}

/** Reads polled devices once, and opens the result. Call it within `host.act`. */
export async function testDevices(host: Host, devices: DeviceRef[]): Promise<undefined> {
  await requireFeature(host.client, 'polling.test', 'poll devices')
  const targets = await targetsOf(host, devices)
  const [only, ...others] = targets
  if (only && others.length === 0) {
    host.flash({ text: `Reading ${only.shortname}…` })
    const tested = await testOne(only, host.signal)
    host.flash(undefined)
    host.open(testedPage(host, tested))
  } else host.open(testsPage(host, targets))
  return undefined
}

/** The keys that act on the devices of a list's rows. */
export function deviceChanges<Row>(
  host: Host,
  deviceOf: (row: Row) => DeviceRef,
): MarkedAction<Row>[] {
  return [
    {
      keys: ['o'],
      hint: 'take out',
      help: 'Take the device out of service, with a reason and an end',
      run: (rows) => takeOutOfService(host, rows.map(deviceOf)),
    },
    {
      keys: ['O'],
      help: 'Return the device to service',
      run: (rows) => returnToService(host, rows.map(deviceOf)),
    },
    {
      keys: ['T'],
      help: 'Test a polled device: read it once, now',
      run: (rows) => testDevices(host, rows.map(deviceOf)),
    },
  ]
}
