import { expect, test } from 'vitest'
import { nameMatcher } from '../definitions/patterns.ts'
import { meantAmong, meantInPlant } from './meant.ts'

const stations = Array.from({ length: 40 }, (_, index) => `PS${String(index + 1).padStart(2, '0')}`)
const shortnames = [...stations, 'ČERPADLO', 'BOILERS']
const variablesOf = async (shortname: string): Promise<string[]> =>
  shortname.startsWith('PS') ? ['WELL.LEVEL', 'WELL.FLOOD', 'P1.FAULT', 'P2.FAULT'] : ['K1.TEMP']

test.each([
  ['PS71', 'PS17'],
  ['PS7', 'PS07'],
  ['cerpadlo', 'ČERPADLO'],
  ['boil', 'BOILERS'],
  ['SP*', 'PS*'],
  ['BIOL*', 'BOIL*'],
  ['WAREHOUSE', undefined],
  ['', undefined],
])('the device %j is taken for %s', (word, meant) => {
  expect(meantAmong(word, shortnames)).toBe(meant)
})

test.each([
  ['PS17.WELL.LEVL', 'PS17.WELL.LEVEL'],
  ['PS71.WELL.LEVEL', 'PS17.WELL.LEVEL'],
  ['PS71.WEL.LEVEL', 'PS17.WELL.LEVEL'],
  ['PS17.LEVEL', 'PS17.WELL.LEVEL'],
  ['PS71', 'PS17'],
  ['PS71.*', 'PS17.*'],
  ['PS*.WELL.LEVL', 'PS*.WELL.LEVEL'],
  ['*.FALT', '*.FAULT'],
  ['PS17.P?.FALUT', 'PS17.P?.FAULT'],
  ['WELL.LEVEL', '*.WELL.LEVEL'],
  ['LEVL', '*.LEVEL'],
  ['PS17.ROOF.ANTENNA', undefined],
])('the variable %j is taken for %s', async (word, meant) => {
  expect(await meantInPlant(word, shortnames, variablesOf)).toBe(meant)
})

test('whatever is suggested matches something', async () => {
  const lists = await Promise.all(
    shortnames.map(async (device) => (await variablesOf(device)).map((one) => `${device}.${one}`)),
  )
  const all = [...shortnames, ...lists.flat()]
  let seed = 17
  const next = (below: number): number => {
    seed = (seed * 48_271) % 2_147_483_647
    return seed % below
  }
  for (let round = 0; round < 300; round++) {
    const letters = [...(all[next(all.length)] ?? '')]
    for (let slips = 1 + next(3); slips > 0; slips--) {
      letters.splice(next(letters.length), next(3), '*?.X7'[next(6)] ?? '')
    }
    const word = letters.join('')
    if (all.some(nameMatcher(word))) continue
    const meant = await meantInPlant(word, shortnames, variablesOf)
    if (meant !== undefined) expect(all.some(nameMatcher(meant)), `${word}: ${meant}`).toBe(true)
  }
})
