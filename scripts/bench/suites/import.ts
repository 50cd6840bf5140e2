import { importTags, openTagList, valueOrThrow, writeComext } from '@velin/sdk'
import { parse } from 'csv-parse/sync'
import type { Bench } from '../bench.ts'
import { formatTime, median, medianOf, timed } from '../measure.ts'

const kinds = ['uint16,10,V', 'int16,100,A', 'uint16,1,%', 'int16,10,°C', 'uint16,1,']

/** A register list with quoted descriptions. */
function registerList(rows: number): Buffer {
  const lines = Array.from({ length: rows }, (_, row) => {
    const table = row % 2 === 0 ? 'Holding' : 'Input'
    const description = `"Sensor ${row}, on the 2"" pipe"`
    return `Line ${row % 50},Value ${row},${description},${table},${row >> 1},${kinds[row % kinds.length]}`
  })
  const header = 'Group,Name,Description,Table,Address,Type,Scale,Unit'
  return Buffer.from([header, ...lines].join('\r\n'))
}

/** From a list's bytes to the device file's bytes. */
async function importList(bytes: Buffer, rows: number): Promise<void> {
  const { variables } = importTags(valueOrThrow(await openTagList({ name: 'list.csv', bytes })))
  if (variables.length !== rows) throw new Error(`Only ${variables.length} rows were imported.`)
  writeComext(variables, 'given')
}

async function compareWithLibrary(bench: Bench, name: string, small: Buffer): Promise<number> {
  const ours: number[] = []
  const library: number[] = []
  for (let run = 0; run < 11; run++) {
    library.push(await timed(() => parse(small)))
    ours.push(await timed(() => importList(small, 10_000)))
  }
  const [importTime, parseTime] = [median(ours), median(library)]
  bench.report({
    name: `${name}, against csv-parse alone`,
    detail: `${formatTime(importTime)}; csv-parse ${formatTime(parseTime)}`,
    value: importTime / parseTime,
    atMost: 4,
  })
  return importTime
}

export default async function (bench: Bench): Promise<void> {
  const [small, large] = [registerList(10_000), registerList(100_000)]
  // Makers often break a description over two lines.
  const hard = Buffer.from(small.toString().replace('Sensor 0, ', 'Sensor 0,\n'))
  await compareWithLibrary(bench, 'Import 10,000 rows with a cell of two lines', hard)
  const importTime = await compareWithLibrary(bench, 'Import 10,000 rows', small)
  const largeTime = await medianOf(3, () => importList(large, 100_000))
  bench.report({
    name: 'Import 100,000 rows, against 10,000',
    detail: `${formatTime(largeTime)}; 10,000 rows ${formatTime(importTime)}`,
    value: largeTime / importTime,
    atMost: 12,
  })
}
