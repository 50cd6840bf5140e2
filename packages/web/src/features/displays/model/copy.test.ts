import { defaultDisplayFields } from '@velin/sdk'
import { expect, test } from 'vitest'
import { copyFor, rewording, type Swap } from './copy.ts'
import { contentOf, draftOf } from './draft.ts'

const north = { shortname: 'PS1', longname: 'North (old)' }
const south = { shortname: 'PS2', longname: 'South' }

test('names are replaced as whole words, and two devices can change places', () => {
  const swaps: Swap[] = [
    [north, south],
    [south, north],
  ]
  expect(rewording(swaps)('PS1 to PS2, PS10, North (old), Southern')).toBe(
    'PS2 to PS1, PS10, South, Southern',
  )
})

test('links and presets are rebound where there is a counterpart, and the others are named', () => {
  const elements = {
    label: [{ opens: 'ps1 pumps' }, { opens: 'Overview' }],
    graph: [{ preset: 1 }, { preset: 'PS1 power' }],
  }
  const { draft, left } = copyFor(
    draftOf({ ...defaultDisplayFields, name: 'A', elements }),
    [[north, south]],
    {
      displays: ['PS1 pumps', 'PS2 pumps', 'Overview'].map((name) => ({ name })),
      presets: ['PS1 power', 'PS1 levels', 'PS2 levels'].map((name, id) => ({ id, name })),
    },
  )
  expect(contentOf(draft).elements).toMatchObject({
    label: [{ opens: 'PS2 pumps' }, { opens: 'Overview' }],
    graph: [{ preset: 'PS2 levels' }, { preset: 'PS1 power' }],
  })
  expect(left).toEqual({ displays: ['Overview'], presets: ['PS1 power'] })
})
