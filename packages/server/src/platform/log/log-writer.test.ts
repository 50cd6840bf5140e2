import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { formatLogLine, openLogWriter } from './log-writer.ts'

let folder: string
let time: Date
const today = 'velin-2026-03-10.log'
const read = (name: string) => readFileSync(join(folder, name), 'utf8')

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'velin-log-'))
  time = new Date('2026-03-10T23:59:59Z')
})
afterEach(() => rmSync(folder, { recursive: true, force: true }))

function writer(maxBytes = 1000) {
  const opened = openLogWriter({ folder, maxBytes, keepDays: 2, now: () => time })
  return (...lines: string[]) => {
    for (const line of lines) opened.write(line)
    return opened.close()
  }
}

test('a line has its time, level, message and fields, quoted where they need it', () => {
  const fields = { code: -2, project: 'Horní "A"', device: 'KOTEL', note: '' }
  expect(formatLogLine(time, 'warn', 'Refused\n\u001b[2J', fields)).toBe(
    '2026-03-10T23:59:59.000Z WARN Refused\\n\\u001b[2J code=-2 project="Horní \\"A\\"" device=KOTEL note=""',
  )
})

test('no text breaks a line or carries a control character into it', () => {
  const text = fc.string({ unit: 'binary-ascii' })
  const isOneLine = (message: string, value: string) =>
    !/\p{Cc}/u.test(formatLogLine(time, 'info', message, { value }))
  fc.assert(fc.property(text, text, isOneLine), { seed: 1 })
})

test('a full file is continued in the next part, also after a restart', async () => {
  await writer(8)('one', 'two', 'three', 'longer than a file')
  await writer(8)('five')
  expect(read(today)).toBe('one\ntwo\n')
  expect([1, 2, 3].map((part) => read(`velin-2026-03-10.${part}.log`))).toEqual([
    'three\n',
    'longer than a file\n',
    'five\n',
  ])
})

test('a new day starts a file and removes only its own expired ones', async () => {
  for (const name of ['velin-2026-03-08.1.log', 'velin-2026-03-09.log', 'other-2020-01-01.log']) {
    writeFileSync(join(folder, name), '')
  }
  const write = writer()
  await write('before')
  time = new Date('2026-03-11T00:00:00Z')
  await write('after')
  expect(readdirSync(folder).sort()).toEqual([
    'other-2020-01-01.log',
    'velin-2026-03-09.log',
    today,
    'velin-2026-03-11.log',
  ])
  expect(read('velin-2026-03-11.log')).toBe(
    'after\n2026-03-11T00:00:00.000Z INFO An old log was deleted file=velin-2026-03-08.1.log\n',
  )
})

test('a clock that leaps ahead counts as one new day', async () => {
  writeFileSync(join(folder, 'velin-2026-03-09.log'), '')
  const write = writer()
  await write('before')
  time = new Date('2028-03-10T00:00:00Z')
  await write('after')
  expect(readdirSync(folder).sort()).toEqual([
    'velin-2026-03-09.log',
    today,
    'velin-2028-03-10.log',
  ])
})

test('writing goes on after the file and its folder are deleted', async () => {
  const write = writer()
  await write('gone')
  rmSync(folder, { recursive: true })
  await write('kept')
  expect(read(today)).toBe('kept\n')
})

test('half a line that a crash left is not joined to the next', async () => {
  writeFileSync(join(folder, today), 'hal')
  await writer()('whole')
  expect(read(today)).toBe('hal\nwhole\n')
})

test.runIf(process.platform === 'linux')('lines lost to a full disk are counted', async () => {
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true)
  symlinkSync('/dev/full', join(folder, today))
  const write = writer()
  await write('one', 'two')
  await write('three')
  rmSync(join(folder, today))
  await write('four')
  expect(read(today)).toMatch(
    /^\S+ ERROR Log lines could not be written lines=3 .*ENOSPC.*\nfour\n$/,
  )
  expect(stderr).toHaveBeenCalledOnce()
  stderr.mockRestore()
})
