import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { ProjectOverview } from '@velin/sdk'
import { fakeDevice } from '../../../tests/support/device.ts'
import { addDevice, addProject } from '../../../tests/support/seed.ts'
import type { Bench, Site } from '../bench.ts'
import { formatTime, median, timed } from '../measure.ts'
import { deviceName, type PlantSize, range, variablesOf, writePlant } from '../plant.ts'

const size: PlantSize = {
  devices: 2000,
  variables: 100,
  displays: 0,
  elements: 0,
  alarmsPerDevice: 5,
}
const rounds = 15
const patience = 300_000

/** A command that someone on call waits for, and something that it has to print. */
interface Question {
  args: string[]
  prints: string
}

const questions: Question[] = [
  { args: ['status'], prints: 'Bench' },
  { args: ['why', deviceName(16)], prints: deviceName(16) },
]

/** Does something again and again until the plant's project has come to a state. */
async function reach(
  { client, projectId }: Site,
  isThere: (project: ProjectOverview) => boolean,
  step: () => Promise<unknown> = async () => {},
): Promise<void> {
  for (const end = Date.now() + patience; Date.now() < end; await sleep(2000)) {
    const [project] = (await client.overview.get({ projectId })).projects
    if (project && isThere(project)) return
    await step()
  }
  throw new Error('The plant did not come to the state that is to be measured.')
}

async function compare(bench: Bench, site: Site, oneCall: Question, night: string): Promise<void> {
  const runs = [oneCall, ...questions].map((question) => ({ ...question, times: [] as number[] }))
  // They take turns, so that a busy moment of the machine slows them all alike.
  for (const _ of range(rounds)) {
    for (const { args, prints, times } of runs) {
      const time = await timed(async () => {
        if (!(await site.velin(...args)).includes(prints)) throw new Error(`${args[0]} failed.`)
      })
      times.push(time)
    }
  }
  const [usual = Number.NaN, ...others] = runs.map(({ times }) => median(times))
  for (const [index, time] of others.entries()) {
    bench.report({
      name: `velin ${questions[index]?.args[0]} at 2,000 devices, ${night}, against one call`,
      detail: `${formatTime(time)}; one call ${formatTime(usual)}`,
      value: time / usual,
      atMost: 2,
    })
  }
}

/** The commands of someone on call, against one that lists the single device of another project. */
export default async function onCall(bench: Bench): Promise<void> {
  const site = await bench.site()
  const folder = join(writePlant(size), 'devices')
  await site.velin('device', 'upload', folder)
  await site.velin('device', 'edit', '*', '--timeout', '1h', '--yes')
  await site.client.projects.setStatus({ status: 1 })
  await site.velin('sms', 'add', '+420000000001', '+420000000002')
  await site.velin('sms', 'activate', '1')
  const small = await addProject(site.client, 'Small')
  await addDevice(small.project, 'BOILERS', undefined, { identificator: size.devices + 1 })
  const oneCall = { args: ['device', 'list', '--project', String(small.id)], prints: 'BOILERS' }

  const comext = readFileSync(join(folder, `${deviceName(0)}.COMEXT`), 'utf8')
  const controller = await fakeDevice(site.server, { comext })
  async function sendAll(alarmsOn: number): Promise<void> {
    const alarms = variablesOf(size, 0).filter(({ alarm }) => alarm)
    const values = Object.fromEntries(alarms.map(({ name }) => [name, alarmsOn]))
    for (const index of range(size.devices)) {
      await controller.send(values, { identificator: index + 1 })
      if (index % 50 === 0) await sleep(20)
    }
  }

  await reach(
    site,
    ({ devices }) => devices?.neverHeard === 0,
    () => sendAll(0),
  )
  await compare(bench, site, oneCall, 'all well')

  const raised = size.devices * size.alarmsPerDevice
  await reach(
    site,
    ({ alarms }) => alarms?.medium === raised,
    () => sendAll(1),
  )
  await site.velin('device', 'edit', '*', '--timeout', '1s', '--yes')
  await reach(site, ({ alarms }) => alarms?.high === size.devices)
  await compare(bench, site, oneCall, 'all silent with 12,000 alarms')
}
