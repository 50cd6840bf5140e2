import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { outcomeOf, uploadDevices } from '@velin/sdk'
import { scratchFolder } from '../../../tests/support/scratch.ts'
import { textFile } from '../../../tests/support/seed.ts'
import type { Bench } from '../bench.ts'
import { defineTrends, fill, whileStopped } from '../history/fill.ts'
import { formatTime, inTurns } from '../measure.ts'
import { deviceName, range } from '../plant.ts'

const stations = 40

/** A server with a month of forty stations, and two ways to plan a new limit for each. */
async function plansOf(bench: Bench, days: number): Promise<(() => Promise<unknown>)[]> {
  const site = await bench.site({ env: { VELIN_REPLAY_DAYS: String(days) } })
  const past = await defineTrends(site, stations, 32)
  await site.velin('alarm', 'add', '*.LEVEL', '--above', '4300', '--yes')
  await whileStopped(site.server, (db) => fill(db, site.projectId, past))
  const folder = scratchFolder()
  await site.velin('export', folder)
  const files = range(stations).map((at) => {
    const name = `${deviceName(at)}.COMEXT`
    const text = readFileSync(join(folder, 'devices', name), 'utf8').replace('4300', '4400')
    writeFileSync(join(folder, 'devices', name), text)
    return textFile(name, text)
  })
  function check(answer: string): void {
    const isReplayed = answer.includes('and 39 more: above 4,400 would have raised')
    if (isReplayed !== days > 0) throw new Error(`The plan is not as expected: ${answer}`)
  }
  const dryRun = () => outcomeOf(uploadDevices(site.client, files, { dryRun: true }))
  return [
    async () => check(await site.velin('plan', folder, '--json')),
    async () => check(JSON.stringify(await dryRun())),
  ]
}

/** What replaying forty changed limits adds to their plan. */
export default async function replay(bench: Bench): Promise<void> {
  const [replaying, plain] = [await plansOf(bench, 30), await plansOf(bench, 0)]
  for (const [index, name] of ['velin plan', "The call of an upload's plan alone,"].entries()) {
    const works = [replaying, plain].flatMap((plans) => plans[index] ?? [])
    const [withReplay = 0, without = 0] = await inTurns(15, works)
    bench.report({
      name: `${name} with 40 changed limits, against the same without replay`,
      detail: `${formatTime(withReplay)}; without ${formatTime(without)}`,
      value: withReplay / without,
      ...(index === 0 && { atMost: 2 }),
    })
  }
}
