import { expect, test } from 'vitest'
import { VelinError } from '../../domain/errors.ts'
import { saveMerged } from './save-merged.ts'

const base = { values: { name: 'old', numbers: ['+1'] }, version: '1' }
const mine = { name: 'old', numbers: ['+1', '+2'] }

/** A store that holds `stored`, and refuses any other version. */
function storeOf(stored) {
  const written = []
  async function save(values, version) {
    if (version !== stored.version) throw new VelinError('stale', 'Stale.')
    written.push(values)
    return 'done'
  }
  return { written, save, read: async () => stored }
}

test.each(['2', undefined])('saves both edits on a server with the version %s', async (version) => {
  const store = storeOf({ values: { name: 'new', numbers: ['+1', '+3'] }, version })
  const outcome = await saveMerged({ ...store, base: { ...base, version: version && '1' }, mine })
  const values = { name: 'new', numbers: ['+1', '+3', '+2'] }
  expect(outcome).toEqual({ isSaved: true, values, result: 'done' })
  expect(store.written).toEqual([values])
})

test('writes nothing on a clash', async () => {
  const theirs = { values: { ...base.values, name: 'theirs' }, version: '2' }
  const store = storeOf(theirs)
  expect(await saveMerged({ ...store, base, mine: { ...mine, name: 'mine' } })).toEqual({
    isSaved: false,
    theirs,
    clashes: [{ path: ['name'], mine: 'mine', theirs: 'theirs' }],
  })
  expect(store.written).toEqual([])
})

test.each([
  { when: 'nothing has changed', versionAt: () => '1', tries: 1 },
  { when: 'others never stop saving', versionAt: (tries) => `v${tries}`, tries: 5 },
])('passes a refusal on when $when', async ({ versionAt, tries }) => {
  let saves = 0
  async function save() {
    saves++
    throw new VelinError('stale', 'Stale.')
  }
  const read = async () => ({ ...base, version: versionAt(saves) })
  await expect(saveMerged({ base, mine, read, save })).rejects.toThrow('Stale.')
  expect(saves).toBe(tries)
})
