import type { VelinClient } from '@velin/sdk'
import { openLive } from '../../packages/server/src/plant/store/open.ts'
import { addPast } from '../../packages/server/src/plant/trends/store/index.ts'
import { samplesOf } from '../../packages/server/src/plant/trends/store/samples.ts'
import { openBeside } from './alarm-past.ts'
import { addDevice, addProject } from './seed.ts'
import type { TestServer } from './server.ts'

const comext = `name;type;trend;divider;phUnit
METER.TOTAL;UINT;yes;10;m³
PUMP.RUN;BOOL;yes;;
WELL.LEVEL;INT;yes;100;m
WELL.SPARE;INT;no;;
`

/** In Prague the second of these three days had 25 hours. */
export const meteredDays = {
  from: new Date('2025-10-24T22:00Z'),
  to: new Date('2025-10-27T23:00Z'),
}

/** Its samples are older than a server keeps by default. */
export const keepingAll = { args: ['--trend-days', '0'] }

/** Each has a raw value for each minute of those days, or none. */
const pasts: Record<string, (minutes: number) => number | undefined> = {
  'EAST.METER.TOTAL': (minutes) => (minutes === 3500 ? 0 : (50_000 + minutes * 10) % 65_536),
  'EAST.PUMP.RUN': (minutes) => Number(minutes % 60 < 15),
  'EAST.WELL.LEVEL': (minutes) => 300 + (minutes % 60),
  'WEST.METER.TOTAL': (minutes) => (minutes >= 720 && minutes < 3000 ? undefined : minutes),
}

/** A project in Prague, whose stations EAST and WEST have three days of packed samples. */
export async function addMeteredPlant(server: TestServer, client: VelinClient) {
  const { id: projectId, project } = await addProject(client)
  await project.locale.set({ timeZone: 'Europe/Prague' })
  for (const district of ['EAST', 'WEST']) {
    await addDevice(project, district, comext, { labels: { district } })
  }
  const services = await openBeside(server)
  for (const { id: code, fullVariable } of await project.definitions.listTrends()) {
    const rows = Array.from({ length: 73 * 60 + 1 }, (_, minutes) => {
      const value = pasts[fullVariable]?.(minutes)
      return value === undefined ? [] : { time: +meteredDays.from + minutes * 60_000, value }
    })
    await addPast(await openLive(services), { projectId, code }, samplesOf(rows.flat()))
  }
  await services.close()
  return { projectId, project }
}
