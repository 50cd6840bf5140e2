import { tmpdir } from 'node:os'
import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { FileText } from './file-text.ts'
import { rowsBelow } from './rows.ts'
import { Staging } from './staging.ts'

async function rowsOf(file: FileText): Promise<[number, ...string[]][]> {
  const all: [number, ...string[]][] = []
  for await (const { rows } of rowsBelow(file, { line: 2, delimiter: ';' })) {
    for (const { line, cells } of rows) if (cells.length > 1) all.push([line, ...cells])
  }
  return all
}

it('gives the same rows and lines wherever the pieces of a file end', async () => {
  const cell = fc.constantFrom('', 'a', '1,5', 'x;y', 'two\nlines', '5" pipe')
  const table = fc.array(fc.tuple(cell, cell), { maxLength: 12 })
  const ends = fc.constantFrom('\n', '\r\n', '\r')
  const sizes = fc.integer({ min: 1, max: 30 })
  const quoted = (text: string) => (/[";\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text)
  const property = fc.asyncProperty(
    table,
    ends,
    sizes,
    fc.boolean(),
    async (rows, end, size, isEnded) => {
      const lines = ['A title', 'a;b', ...rows.map((row) => row.map(quoted).join(';'))]
      const text = lines.join(end) + (isEnded ? end : '')
      async function* pieces(): AsyncGenerator<string> {
        for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size)
      }
      const lineOf = (at: number) =>
        lines
          .slice(0, at + 2)
          .join('\n')
          .split('\n').length + 1
      const file = { length: text.length, pieces } as FileText
      expect(await rowsOf(file)).toEqual(rows.map((row, at) => [lineOf(at), ...row]))
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 100 })
})

it('reads Windows-1250 whose first such letter comes late, and refuses a cut gzip', async () => {
  const packed = gzipSync(Buffer.from(`\n\n${'a;b\n'.repeat(50_000)}c;\xb0C`, 'latin1'))
  expect((await rowsOf(await FileText.open(packed))).at(-1)).toEqual([50_003, 'c', '°C'])
  await expect(FileText.open(packed.subarray(0, -9))).rejects.toThrow('cut short')
})

it('gives back the staged values of a trend in order, from the disk and from memory', async () => {
  const staging = new Staging(tmpdir())
  for (let at = 0; at < 1_200_000; at++) {
    staging.add(at % 3, at, at / 7, at + 1)
    if (at % 10_000 === 0) await staging.spillIfFull()
  }
  const entries = await staging.entriesOf(1)
  await staging.close()
  const entryOf = (at: number): number[] => [at, at / 7, at + 1]
  expect(entries).toHaveLength(1_200_000)
  expect(entries.every((number, at) => number === entryOf(at - (at % 3) + 1)[at % 3])).toBe(true)
})
