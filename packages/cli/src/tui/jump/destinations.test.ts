import { describe, expect, test } from 'vitest'
import { completionsOf, type Directory, destinationOf } from './destinations.ts'

const water = { id: 1, name: 'Waterworks' }
const heat = { id: 2, name: 'District heating' }
const directory: Directory = {
  views: ['Status', 'Logs', 'Watchdog', 'Alarms', 'Values'],
  named: [
    { project: water },
    { project: heat },
    { project: water, device: 'PS17' },
    { project: water, device: 'PS70' },
    { project: water, device: 'ALARMS' },
    { project: water, device: 'WELL' },
    { project: heat, device: 'WELL' },
  ],
}
const now = Date.parse('2026-03-10T03:00:00Z')
const go = (text: string) => destinationOf(text, directory, now)

describe('a typed line', () => {
  test.each([
    ['al', { view: 'Alarms' }],
    [' WATCHDOG ', { view: 'Watchdog' }],
    ['alarms', { view: 'Alarms' }],
    ['device alarms', { places: [{ kind: 'device', project: water, device: 'ALARMS' }] }],
    ['district heating', { places: [{ kind: 'project', project: heat }] }],
    ['alarms District heating', { places: [{ kind: 'alarms', project: heat }] }],
    ['values ps17', { places: [{ kind: 'values', project: water, device: 'PS17' }] }],
    ['why PS17', { places: [{ kind: 'timeline', project: water, device: 'PS17' }] }],
  ])('%j leads to what it names', (text, destination) => {
    expect(go(text)).toEqual(destination)
  })

  test.each(['why PS17 50m', 'why PS17 --around 2026-03-10T02:10Z', 'logs PS17 around 50m'])(
    "%j counts its time by the server's clock",
    (text) => {
      expect(go(text)).toMatchObject({ places: [{ around: new Date('2026-03-10T02:10Z') }] })
    },
  )

  test('gives every device of a name, to choose from', () => {
    expect(go('why well')).toMatchObject({ places: [{ project: water }, { project: heat }] })
  })

  test.each([
    ['PS71', 'There is no view, project or device "PS71". Did you mean PS17?'],
    ['why PS71 02:10', 'There is no device "PS71". Did you mean PS17?'],
    ['PS7', 'There is no view, project or device "PS7".'],
    ['why Waterworks', 'There is no device "Waterworks".'],
    ['wyh PS17', 'Did you mean why PS17?'],
    ['why', 'Name a device after "why".'],
    ['why PS17 tonight', 'Give a duration'],
  ])('%j is refused, and never taken for something near', (text, message) => {
    expect(() => go(text)).toThrow(message)
  })
})

test('completions begin with what is typed, and then hold it', () => {
  expect(completionsOf('w', directory)).toEqual(['watchdog', 'why ', 'Waterworks', 'WELL'])
  expect(completionsOf('why 7', directory)).toEqual(['why PS17', 'why PS70'])
  expect(completionsOf('outbox ', directory)).toEqual([
    'outbox Waterworks',
    'outbox District heating',
  ])
})

test('every completion of every beginning leads somewhere', () => {
  const lines = ['why WELL', 'history District heating', 'logs PS17', 'Waterworks', 'status']
  const beginnings = lines.flatMap((line) => [...line].map((_, end) => line.slice(0, end + 1)))
  const completed = beginnings.flatMap((text) => completionsOf(text, directory))
  expect(completed.length).toBeGreaterThan(beginnings.length)
  for (const line of completed.filter((each) => each !== 'why ')) expect(go(line)).toBeDefined()
})
