import { describe, expect, test } from 'vitest'
import { parseSelector } from '../../domain/duty/selector.ts'
import { chooseDevices, type DeviceChoice } from './choose.ts'
import { choiceMatcher } from './subjects.ts'

const devices = [
  { shortname: 'PS01', labels: { district: 'East' } },
  { shortname: 'PS02', labels: { district: 'West' } },
  { shortname: 'PS*', labels: { district: 'East' } },
  { shortname: 'Čerpadlo' },
]
const east = parseSelector('district=East')
const chosen = (choice: DeviceChoice): string[] =>
  chooseDevices(devices, choice).map(({ shortname }) => shortname)

describe('choosing devices', () => {
  test('gives each once, in the order of the names, ignoring case', () => {
    expect(chosen({ names: ['čerp*', 'ps02', 'PS0?'] })).toEqual(['Čerpadlo', 'PS02', 'PS01'])
  })

  test('takes a name with a star for the device that has it', () => {
    expect(chosen({ names: ['PS*'] })).toEqual(['PS*'])
    expect(chosen({ names: ['P*'], exclude: ['PS*'] })).toEqual(['PS01', 'PS02'])
  })

  test('narrows names by a selector, and may exclude what that has left out', () => {
    expect(chosen({ names: ['PS0?'], selector: east, exclude: ['PS02'] })).toEqual(['PS01'])
  })

  test.each<[DeviceChoice, string]>([
    [{ names: ['PS01', 'PX*'] }, 'No device matches "PX*".'],
    [{ exclude: ['PS03'] }, 'No device matches "PS03".'],
    [{ names: ['PS02'], selector: east }, 'Nothing in the chosen devices matches "PS02".'],
    [{ names: ['PS01'], exclude: ['*1'] }, 'All that was chosen is also excluded.'],
  ])('refuses %j', (choice, message) => {
    expect(() => chosen(choice)).toThrow(message)
  })
})

test("a choice of variables takes a shortname for all of a device's, also a deleted one's", () => {
  const names = ['PS01', 'PS01.P.FAULT', 'PS01.P.RUN', 'PS02.P.FAULT', 'PS*.P.RUN', 'GONE.P.FAULT']
  const passing = (choice) => names.filter(choiceMatcher(devices, choice))
  expect(passing({ matching: ['ps01'], exclude: ['*.RUN'] })).toEqual(['PS01', 'PS01.P.FAULT'])
  expect(passing({ matching: ['*.FAULT'], exclude: ['PS0?'] })).toEqual(['GONE.P.FAULT'])
  expect(passing({ matching: ['*.FAULT'], selector: 'district=West' })).toEqual(['PS02.P.FAULT'])
  expect(passing({ devices: ['PS*'] })).toEqual(['PS*.P.RUN'])
})
