import type { VelinClient } from '@velin/sdk'
import { addPast as addSamples } from '../../packages/server/src/plant/trends/store/index.ts'
import type { Services } from '../../packages/server/src/projects/services.ts'
import { addPast } from './alarm-past.ts'

/** `addPast`'s stations, with a trend of each one's TANK.FULL and PUMP.FAULT. */
export async function addMarkedPlant(client: VelinClient, services: Services) {
  const past = await addPast(client, services)
  const { project, projectId, db } = past
  const set = (settings: object, ...names: string[]) =>
    project.definitions.updateVariables({
      deviceVariables: names.map((variable) => ({ variable, ...settings })),
    })
  await set({ trend: true }, 'EAST.TANK.FULL', 'EAST.PUMP.FAULT')
  await set({ trend: true }, 'WEST.TANK.FULL', 'WEST.PUMP.FAULT')
  const trends = await project.definitions.listTrends()

  async function record(name: string, samples: [time: number, raw: number][]): Promise<void> {
    const code = trends.find(({ fullVariable }) => fullVariable === name)?.id ?? 0
    const times = Float64Array.from(samples, ([time]) => time)
    const values = Float64Array.from(samples, ([, raw]) => raw)
    await addSamples(db, { projectId, code }, { times, values }, {})
  }
  return { ...past, set, record }
}
