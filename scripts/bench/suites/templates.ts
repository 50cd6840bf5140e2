import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchFolder, writeTree } from '../../../tests/support/scratch.ts'
import type { Bench } from '../bench.ts'
import { formatTime, timed } from '../measure.ts'
import { deviceName, range, tenTimesPlant, variablesOf, writePlant } from '../plant.ts'

const size = { ...tenTimesPlant, displays: 0 }
const screen = { rows: 24, columns: 80 }

/** The devices of `writePlant`, as instances of one template. */
function writeInstances(): string {
  const rows = range(size.devices).map(
    (index) => `${deviceName(index)};${index + 1};5000;station ${index + 1};STATION\n`,
  )
  const lines = variablesOf(size, 0).map(
    ({ name, type, description, alarm }) =>
      `${name};${type};${description.replace('station 1', '{longname}')};${alarm ? 'yes' : ''}\n`,
  )
  return writeTree(scratchFolder(), {
    'project.json': JSON.stringify({ formatVersion: 1, name: 'Bench' }),
    'templates/STATION.COMEXT': `name;type;description;alarm\n${lines.join('')}`,
    'devices/devices.csv': `shortname;identificator;port;longname;template\n${rows.join('')}`,
  })
}

const newVariable = 'PLC.TEMP;INT;Cabinet temperature;\n'

/** One new variable on 2,000 devices: through their template, and through a file for each. */
export default async function templates(bench: Bench): Promise<void> {
  const plain = await bench.site()
  const devices = join(writePlant(size), 'devices')
  const firstUpload = await timed(() => plain.velin('device', 'upload', devices))
  for (const index of range(size.devices)) {
    appendFileSync(join(devices, `${deviceName(index)}.COMEXT`), newVariable)
  }
  const secondUpload = await timed(() => plain.velin('device', 'upload', devices, '--yes'))
  await bench.stopAll()

  const site = await bench.site()
  const folder = writeInstances()
  await site.velin('apply', folder, '--yes')
  appendFileSync(join(folder, 'templates/STATION.COMEXT'), newVariable)
  const plan = await site.velin('plan', folder)
  const change = await timed(() => site.velin('apply', folder, '--yes'))
  const counts = (await site.client.devices.list()).map(({ variableCount }) => variableCount)
  if (counts.filter((count) => count === size.variables + 1).length !== size.devices) {
    throw new Error('The new variable did not reach every instance.')
  }

  for (const [what, upload] of [
    ['uploading them as new', firstUpload],
    ['uploading the same change', secondUpload],
  ] as const) {
    bench.report({
      name: `Change a template of 2,000 instances, against ${what}, a file each`,
      detail: `${formatTime(change)}; ${formatTime(upload)}`,
      value: change / upload,
      atMost: 1,
    })
  }
  const rowsOf = (line: string): number => Math.ceil(line.length / screen.columns) || 1
  bench.report({
    name: 'The plan of that change',
    detail: `in a terminal of ${screen.columns} columns`,
    value: plan.split('\n').reduce((rows, line) => rows + rowsOf(line), 0),
    unit: 'lines',
    atMost: screen.rows,
  })
}
