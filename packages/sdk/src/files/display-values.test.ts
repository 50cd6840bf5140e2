import fc from 'fast-check'
import { expect, it } from 'vitest'
import { formatProblem } from '../domain/file.ts'
import { elementRules, itemKinds } from '../elements/kinds.ts'
import { readDisplayFile } from './display-file.ts'

function warningsOf(display: object): string[] {
  const bytes = new TextEncoder().encode(JSON.stringify({ name: 'A', ...display }, null, 1))
  const reading = readDisplayFile({ name: 'a.json', bytes })
  if (!reading.ok) throw new Error(reading.problems.map(formatProblem).join('\n'))
  return (reading.warnings ?? []).map(formatProblem)
}

const ends = { from: { element: 'pmup' }, to: { x: 0, y: 0 } }

it.each([
  [{ symbol: [{ symbol: 'pumpp' }] }, 'a.json:6:15: There is no symbol "pumpp". Is it "pump"?'],
  [{ symbol: [{}] }, 'elements.symbol[0] does not say which symbol it is'],
  [{ dial: {} }, 'a.json:4:11: elements.dial has to be a list, so it is not used.'],
  [{ bar: [{ width: '80' }] }, 'elements.bar[0].width has to be a number, so it is not used.'],
  [{ textBox: [{ opens: 7 }] }, 'elements.textBox[0].opens has to be text'],
  [{ label: [{ visibleWhen: 'A.B.C = 1' }] }, 'visibleWhen never has a value. At character 7'],
  [{ label: [{ colorWhen: [{ when: 'P1.RUN', color: 'red' }] }] }, '"P1.RUN" is not a full name'],
  [{ label: [{ elementId: 'pump' }], pipe: [ends] }, 'attached to nothing. Is it "pump"?'],
  [{ label: [{ elementId: 'a' }, { elementId: 'a' }] }, 'Another element has the elementId "a"'],
  [{ label: [{ id: 'a' }] }, 'Is it "elementId"?'],
  [{ symbols: [] }, 'Is it "symbol"?'],
  [{ scheme: 'dark' }, 'elements.scheme has to be one of auto, light'],
])('warns of %j', (elements, expected) => {
  expect(warningsOf({ elements })).toEqual([expect.stringContaining(expected)])
})

it('warns of a list that stands beside the elements', () => {
  expect(warningsOf({ pipe: [] })).toEqual([expect.stringContaining('It belongs in "elements"')])
})

it("says nothing of a text box's own id, or of a pattern's placeholders", () => {
  const elements = {
    textBox: [{ id: 1, visibleWhen: '{device}.WELL.LEVEL > {label.limit}' }],
    symbol: [{ symbol: '{label.pump}', faultWhen: '"{device}.P 1.FAULT"' }],
  }
  expect(warningsOf({ forEach: 'STATION', name: '{device}', elements })).toEqual([])
})

it('counts the warnings past the first fifty', () => {
  const warnings = warningsOf({ elements: { symbol: Array(60).fill({ symbol: 'x' }) } })
  expect(warnings.slice(50)).toEqual([expect.stringContaining('10 more warnings')])
})

it('takes any value under a later kind, and gives each warning a line', () => {
  const kind = fc.constantFrom(...itemKinds.slice(0, -3))
  const key = fc.constantFrom(...itemKinds.flatMap((one) => Object.keys(elementRules[one].keys)))
  const value = fc.jsonValue({ maxDepth: 2 })
  const list = fc.oneof(value, fc.array(fc.oneof(value, fc.dictionary(key, value))))
  const holds = fc.property(fc.dictionary(kind, list), (elements) => {
    for (const warning of warningsOf({ elements })) expect(warning).toMatch(/^a\.json:\d+:\d+: /)
  })
  fc.assert(holds, { seed: 18, numRuns: 150 })
})
