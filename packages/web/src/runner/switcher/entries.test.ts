import { expect, it } from 'vitest'
import { type Entry, findEntries, labelsOf, type Wanted } from './entries.ts'

const entries: Entry[] = [
  { name: 'Overview', title: '', labels: ['region=north', 'region=south', 'twin=ps1'] },
  { name: 'PS10', title: 'Čerpací stanice Luh', labels: ['Region=North', 'solar'] },
  { name: 'PS1', title: 'Čerpací stanice Brod', labels: ['region=south'] },
  { name: 'Well', title: '', labels: ['region=west', 'solar'] },
].map((entry, id) => ({ ...entry, id, standing: id === 3 ? 'unknown' : undefined }))

const found = (wanted: Partial<Wanted>): string[] =>
  findEntries(entries, { words: '', labels: [], withAlarms: false, ...wanted }).map(
    ({ name }) => name,
  )

it('finds by words in any order, case and accents, and keeps the order', () => {
  expect(found({ words: 'STANICE cerpaci' })).toEqual(['PS10', 'PS1'])
  expect(found({ words: ' ' })).toHaveLength(4)
})

it('puts the display of exactly that name before its twins, and labels last', () => {
  expect(found({ words: 'ps1' })).toEqual(['PS1', 'PS10', 'Overview'])
})

it("takes any of one key's labels, and needs every key", () => {
  expect(found({ labels: ['region=north', 'region=west'] })).toEqual(['Overview', 'PS10', 'Well'])
  expect(found({ labels: ['region=north', 'solar'] })).toEqual(['PS10'])
  expect(labelsOf(entries)).toHaveLength(5)
})

it('does not filter out a display whose alarms are not known', () => {
  expect(found({ withAlarms: true })).toEqual(['Well'])
})
