import { type DisplayElements, defaultDisplayFields } from '@velin/sdk'
import { boxOf } from '@velin/sdk/internal'
import { expect, it } from 'vitest'
import { draftOf, isSameDraft } from './draft.ts'
import { readRaw } from './raw.ts'

const drawn = (elements: DisplayElements) =>
  draftOf({ ...defaultDisplayFields, name: 'A', elements })

function notesOf(display: object, forEach?: string): string[] {
  const text = JSON.stringify({ name: forEach ? '{device}' : 'A', ...display }, null, 1)
  const reading = readRaw(text, drawn({}), { forEach })
  const notes = 'problems' in reading ? reading.problems : reading.warnings
  const unused = 'unused' in reading ? reading.unused : []
  return [...notes.map(({ line, message }) => `${line}: ${message}`), ...unused]
}

it.each([
  [{ elements: { symbols: [] } }, /^4: .*Is it "symbol"\?/],
  [{ elements: { symbol: [{ symbol: 'pump', faultwhen: 'A.B.C' }] } }, /^7: .*"faultWhen"/],
  [{ elements: { sparkline: [{ minutes: 20_000 }] } }, /minutes.*10,?080/],
  [{ elements: { dial: [{ decimals: -1 }] } }, /decimals.*20/],
  [{ order: 3 }, /^order$/],
  [{ name: '{device}', forEach: 'STATION' }, /^forEach$/],
])('tells what is typed in vain in %j', (display, expected) => {
  expect(notesOf(display)).toEqual([expect.stringMatching(expected)])
})

it("reads a pattern's placeholders as an upload does", () => {
  const label = [{ text: '{longname}', visibleWhen: '{device}.P1.RUN' }]
  expect(notesOf({ elements: { label } }, 'STATION')).toEqual([])
  expect(notesOf({ title: '{devise}' }, 'STATION')).toEqual([expect.stringMatching(/^3: .*devise/)])
})

it('counts a mended id and a removed wrong value as changes', () => {
  const pipe = [{ from: { element: 'pump' }, to: { x: 300, y: 32 } }]
  const named = (elementId: string) => drawn({ symbol: [{ elementId, symbol: 'pump' }], pipe })
  expect(isSameDraft(named('pmup'), named('pump'))).toBe(false)
  expect(isSameDraft(drawn({ symbol: [{ rotation: 45 }] }), drawn({ symbol: [{}] }))).toBe(false)
})

it('gives a symbol with no size its natural one, as it is turned', () => {
  const symbol = [{ symbol: 'tank' }, { symbol: 'tank', rotation: 90, height: 64 }, { symbol: 'x' }]
  expect(drawn({ symbol }).items.map(boxOf)).toMatchObject([
    { width: 128, height: 160 },
    { width: 160, height: 64 },
    { width: 48, height: 48 },
  ])
})
