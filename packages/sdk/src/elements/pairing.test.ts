import { expect, it } from 'vitest'
import { elementChanges } from '../domain/records/element-changes.ts'
import { pairItems, stackOf } from './pairing.ts'

const box = (text: string, positionX = 0, more = {}) => ({ text, positionX, positionY: 0, ...more })

it('knows each of many elements without ids that were all shifted', () => {
  const row = (shift: number) => ({
    textBox: Array.from({ length: 2000 }, (_, at) =>
      box('{value}', at * 8 + shift, { variable: `A.V${at}` }),
    ),
  })
  const pairs = [...pairItems(stackOf(row(0)), stackOf(row(8)))]
  expect(pairs.filter(([a, b]) => a.element.variable === b.element.variable)).toHaveLength(2000)
})

it('takes an id that mends a pipe for a change', () => {
  const pipe = [{ from: { element: 'P' } }]
  const lines = elementChanges(
    { pipe, symbol: [box('P')] },
    { pipe, symbol: [box('P', 0, { elementId: 'P' })] },
  )
  expect(lines).toMatchObject([{ part: 'symbol[0]', field: 'elementId', after: 'P' }])
})
