import { utcOffsetAt } from '@velin/sdk/internal'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { Refusal } from './findings.ts'
import { type DateOrder, orderShownBy, readTime } from './written-times.ts'
import { secondPasses, Zone } from './zone.ts'

function read(text: string, order?: DateOrder): string {
  const time = readTime(text, order)
  if (time instanceof Refusal) return time.cause
  return `${new Date(time.wall).toISOString().slice(0, -1)} ${time.offset ?? 'local'}`
}

it.each([
  ['2026-03-04T05:06:07.089Z', '2026-03-04T05:06:07.089 0'],
  ['2026-03-04 05:06:07,5 -0330', '2026-03-04T05:06:07.500 -210'],
  ['2026/3/4 5:06 CEST', '2026-03-04T05:06:00.000 120'],
  ['20260304T050607Z', '2026-03-04T05:06:07.000 0'],
  ['4. 3. 2026 5:06', '2026-03-04T05:06:00.000 local'],
  ['04.03.26 24:00', '2026-03-05T00:00:00.000 local'],
  ['04-Mar-26 12:06:07 AM', '2026-03-04T00:06:07.000 local'],
  ['March 4, 2026 12:06 pm', '2026-03-04T12:06:00.000 local'],
  ['2026-03-04', '2026-03-04T00:00:00.000 local'],
  ['1772600767', '2026-03-04T05:06:07.000 0'],
  ['46085,2125', '2026-03-04T05:06:00.000 local'],
  ['03/04/2026 05:06', 'unclearDate'],
  ['2026-02-29 05:06', 'notTime'],
  ['2026-03-04 24:01', 'notTime'],
  ['2026-03-04 05:06 EST', 'notTime'],
  ['0001-01-01 00:00', 'notTime'],
  ['06:07,0', 'notTime'],
])('reads %s as %s', (text, meant) => {
  expect(read(text)).toBe(meant)
})

it('takes the order of dates only from one that has no other', () => {
  const dates = ['13/01/2026', '1/13/26', '01/02/2026', '26/01/02', '2026/01/13']
  expect(dates.map(orderShownBy)).toEqual(['dmy', 'mdy', undefined, undefined, undefined])
  expect(read('03/04/2026', 'dmy')).toContain('2026-04-03')
  expect(read('03/04/2026', 'mdy')).toContain('2026-03-04')
  expect(read('13/04/2026', 'mdy')).toBe('notInOrder')
})

it('finds each moment again from what the clocks of its zone showed', () => {
  const zones = ['Europe/Prague', 'Australia/Lord_Howe', 'America/St_Johns', 'America/Santiago']
  const changes = ['2026-03-08', '2026-03-29', '2026-04-04', '2026-09-06', '2026-10-25']
  const times = fc
    .tuple(fc.constantFrom(...changes), fc.nat(24 * 60))
    .map(([date, minutes]) => Date.parse(date) + minutes * 60_000)
  const property = fc.property(fc.constantFrom(...zones), times, (name, time) => {
    const wallOf = (moment: number): number => moment + utcOffsetAt(moment, name) * 60_000
    const moments = Zone.named(name)?.momentsOf(wallOf(time)) ?? []
    expect(moments).toContain(time)
    expect(moments.map(wallOf)).toEqual(moments.map(() => wallOf(time)))
    expect(moments).toEqual(moments.toSorted())
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})

it('tells the passes through a repeated hour only where the rows go through it twice', () => {
  expect(secondPasses([0, 30, 0, 30], false)).toEqual([false, false, true, true])
  expect(secondPasses([30, 0, 30], true)).toEqual([true, true, false])
  expect(secondPasses([0, 0], false)).toEqual([false, true])
  expect(secondPasses([0, 30], false)).toBeUndefined()
  expect(secondPasses([0, 0, 30, 30], false)).toBeUndefined()
  expect(secondPasses([0, 15, 15, 30], false)).toBeUndefined()
})
