import {
  appendFileSync,
  copyFileSync,
  existsSync,
  mkdtempSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import type { LogLine, LogPage } from '@velin/sdk'
import { areApart } from '@velin/sdk/internal'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { followLog } from './reading/follow.ts'
import { inWrittenOrder, type Renamed } from './reading/renamed.ts'
import { searchLog } from './reading/search.ts'

const root = mkdtempSync(join(tmpdir(), 'velin-rotation-'))
afterAll(() => rmSync(root, { recursive: true }))

const start = Date.parse('2026-03-10T00:00:00Z')
const day = (turn: number) => `2026-03-${10 + turn}`
const shifted = (name: (age: number) => string) => (folder: string) => {
  for (let age = 9; age > 0; age--) {
    const path = join(folder, name(age))
    if (existsSync(path)) renameSync(path, join(folder, name(age + 1)))
  }
  return name(1)
}

/** Each makes room, and gives the name for the file that is rotated out at a turn, from 1. */
const schemes: Record<string, (folder: string, turn: number) => string> = {
  downwards: shifted((age) => `app.log.${age}`),
  'downwards before the ending': shifted((age) => `app.${age}.log`),
  upwards: (_, turn) => `app.log.${turn}`,
  'upwards with gaps': (_, turn) => `app.log.${turn * turn + 7}`,
  'round and round': (_, turn) => `app.log.${(turn + 2) % 5}`,
  'by date': (_, turn) => `app.log-${day(turn).replaceAll('-', '')}`,
  'by date after a dot': (_, turn) => `app.log.${day(turn)}`,
}

interface Trial {
  scheme: string
  copies: boolean
  hasTimes: boolean
  /** For each rotation: whether the reader catches up after it. */
  catchesUp: boolean[]
  /** How many rotations there have been before it starts. */
  earlier: number
}

async function followThrough({ scheme, copies, hasTimes, catchesUp, earlier }: Trial) {
  const folder = mkdtempSync(join(root, 'case-'))
  const path = join(folder, 'app.log')
  const written: string[] = []
  const stampOf = (): number => (start + written.length * 1000) / 1000
  function write(): void {
    for (let n = 0; n < 3; n++) {
      const time = hasTimes ? `${new Date(stampOf() * 1000).toISOString()} ` : ''
      written.push(`${time}line ${written.length}`)
      appendFileSync(path, `${written.at(-1)}\n`)
    }
    utimesSync(path, stampOf(), stampOf())
  }
  function rotate(turn: number): void {
    const to = join(folder, schemes[scheme]?.(folder, turn) ?? '')
    if (copies) copyFileSync(path, to)
    else renameSync(path, to)
    utimesSync(to, stampOf(), stampOf())
    writeFileSync(path, '')
    write()
  }
  write()
  for (let turn = 1; turn <= earlier; turn++) rotate(turn)

  const { signal } = new AbortController()
  const query = { file: 'app.log', allFiles: true, after: 0 }
  const pages: LogPage[] = await Readable.from(searchLog(folder, query, signal)).toArray()
  let cursor = pages.at(-1)?.cursor ?? ''
  const seen = pages.flatMap(({ lines }) => lines.map(({ text }) => text))
  for (const [index, catches] of [...catchesUp, true].entries()) {
    rotate(earlier + index + 1)
    if (!catches) continue
    for await (const batch of followLog(folder, { cursor }, signal)) {
      cursor = batch.cursor
      seen.push(...batch.lines.map(({ text }) => text))
      if (seen.at(-1) === written.at(-1) || seen.length > written.length) break
    }
  }
  return { seen, written }
}

test('every line comes once, however the rotated files are named', async () => {
  const trial = fc.record({
    scheme: fc.constantFrom(...Object.keys(schemes)),
    copies: fc.boolean(),
    hasTimes: fc.boolean(),
    catchesUp: fc.array(fc.boolean(), { maxLength: 2 }),
    earlier: fc.nat(2),
  })
  // A follower lingers in a file that has just been renamed, so the trials run side by side.
  await Promise.all(
    fc.sample(trial, { seed: 1, numRuns: 80 }).map(async (each) => {
      const { seen, written } = await followThrough(each)
      expect(seen, JSON.stringify(each)).toEqual(written)
    }),
  )
})

async function followed(folder: string, meanwhile: () => void, last: string, query = {}) {
  const { signal } = new AbortController()
  const [page]: LogPage[] = await Readable.from(
    searchLog(folder, { ...query, file: 'app.log' }, signal),
  ).toArray()
  meanwhile()
  let cursor = page?.cursor ?? ''
  const [lines, changes]: [LogLine[], string[]] = [page?.lines ?? [], []]
  // The connection is lost after each batch.
  while (lines.at(-1)?.text !== last) {
    for await (const batch of followLog(folder, { ...query, cursor }, signal)) {
      if (batch.cursor === cursor) continue
      cursor = batch.cursor
      lines.push(...batch.lines)
      if (batch.change) changes.push(batch.change)
      break
    }
  }
  return { lines, changes }
}

test.concurrent('the files after one that has been compressed are still read', async () => {
  const folder = mkdtempSync(join(root, 'case-'))
  const path = join(folder, 'app.log')
  writeFileSync(`${path}.1`, 'old\n')
  utimesSync(`${path}.1`, 1, 1)
  writeFileSync(path, 'one\n')
  utimesSync(path, 2, 2)
  function rotateTwice(): void {
    renameSync(`${path}.1`, `${path}.3`)
    writeFileSync(`${path}.1`, 'two\n')
    renameSync(path, join(root, 'taken away'))
    writeFileSync(path, 'three\n')
  }
  const { lines, changes } = await followed(folder, rotateTwice, 'three')
  expect(lines.map(({ text }) => text)).toEqual(['one', 'two', 'three'])
  expect(changes).toEqual(['lost', 'replaced'])
})

test.concurrent.for([
  [3, 'lost'],
  [2, 'replaced'],
] as const)('a compressed file of the time %i makes it %s', async ([time, change], { expect }) => {
  const folder = mkdtempSync(join(root, 'case-'))
  const path = join(folder, 'app.log')
  writeFileSync(path, 'one\n')
  utimesSync(path, 2, 2)
  function rotate(): void {
    renameSync(path, `${path}.1`)
    writeFileSync(`${path}.2.gz`, '')
    utimesSync(`${path}.2.gz`, time, time)
    writeFileSync(path, 'three\n')
  }
  expect((await followed(folder, rotate, 'three')).changes).toEqual([change])
})

test.concurrent('context reaches over a rotation and a lost connection at once', async () => {
  const folder = mkdtempSync(join(root, 'case-'))
  const path = join(folder, 'app.log')
  writeFileSync(path, 'hit 1\na\nb\nc\n')
  function rotate(): void {
    renameSync(path, `${path}.1`)
    writeFileSync(path, 'd\nhit 2\n')
  }
  const query = { grep: ['hit'], contextBefore: 2, contextAfter: 1 }
  const { lines } = await followed(folder, rotate, 'hit 2', query)
  const shown = lines.map(
    (line, at) => (at > 0 && areApart(lines[at - 1] ?? line, line) ? '--' : '') + line.text,
  )
  expect(shown).toEqual(['hit 1', 'a', '--c', 'd', 'hit 2'])
})

test('files that nothing tells apart go the way that the others show, or as logrotate has them', () => {
  const order = (writtenAt: Record<string, number>) => {
    const files = Object.entries(writtenAt).map(
      ([suffix, at]): Renamed => ({
        name: suffix,
        suffix,
        identity: '1-0',
        begunAt: undefined,
        writtenAt: at,
      }),
    )
    return inWrittenOrder(files).map(({ name }) => name)
  }
  expect(order({ 1: 0, 2: 0, 10: 0 })).toEqual(['10', '2', '1'])
  expect(order({ 1: 0, 2: 5, 10: 5 })).toEqual(['1', '2', '10'])
  expect(order({ 20260311: 0, 20260310: 0 })).toEqual(['20260310', '20260311'])
})
