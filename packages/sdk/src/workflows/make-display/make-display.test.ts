import fc from 'fast-check'
import { expect, test } from 'vitest'
import { variablesOfDisplay } from '../../elements/bindings.ts'
import { boxOf } from '../../elements/geometry.ts'
import { itemsOf } from '../../elements/items.ts'
import { checkElements, unusableValues } from '../../rules/elements.ts'
import { deviceSheet } from './device-sheet.ts'
import { fittingElement } from './fitting.ts'
import { keyValues, overviewSheet } from './overview-sheet.ts'

const flag = (name, description = '', more = {}) => ({
  variable: `D.${name}`,
  type: 'BOOL',
  description,
  ...more,
})
const number = (name, description = '', more = {}) =>
  flag(name, description, { type: 'INT', ...more })
const range = { min: 0, max: 6 }

test.each([
  ['pump', flag('P1.RUN')],
  ['pump', flag('K1.PUMP_RUN', 'Boiler 1 pump running')],
  ['pump', flag('M1.CHOD', 'Čerpadlo 1 v chodu')],
  ['pump', flag('IO.pump2')],
  ['boiler', flag('K1.RUN', 'Boiler 1 burner running')],
  ['fan', flag('VZT.CHOD', 'Chod ventilátoru')],
  ['valve', flag('Y1.OTV', 'Šoupě otevřeno')],
  ['valve', flag('P1.VALVE_OPEN', 'Pump 1 discharge valve open')],
  ['textBox', flag('K1.ENABLE', 'Boiler 1 enabled')],
  ['textBox', flag('P1.RUN_CMD', 'Pump 1')],
  ['textBox', flag('P1.STOPPED', 'Pump 1 not running')],
  ['textBox', flag('P1.FAULT', 'Pump 1 fault')],
  ['textBox', flag('P1.FLOODED', 'Water on the pump floor')],
  ['textBox', flag('P1.AUTO_ON', 'Pump 1')],
  ['textBox', flag('P1.HOT', 'Pump 1 running hot', { alarm: true })],
  ['textBox', flag('ROOM.DOOR_OPEN', 'Boiler room door open')],
  ['textBox', number('P1.RUN_HOURS', 'Pump 1 running hours')],
  ['well', number('WELL.LEVEL', '', range)],
  ['tank', number('VDJ.H', 'Hladina vodojemu', { phUnit: '%' })],
  ['textBox', number('TANK.LEVEL', '', { phUnit: 'm' })],
  ['bar', number('TANK.LEVEL_SETPOINT', '', range)],
  ['threeWayValve', number('A.VALVE', 'Mixing valve position', { phUnit: '%' })],
  ['dial', number('A.TLAK', '', range)],
  ['bar', number('A.TEMP', '', range)],
  ['textBox', number('A.LEVEL', '', { ...range, type: 'STRING[8]' })],
])('a %s fits %j', (wanted, row) => {
  const { kind, element } = fittingElement(row)
  expect([element.symbol ?? kind, element.variable]).toEqual([wanted, row.variable])
})

test("a machine takes its own faults, and never its neighbour's", () => {
  const rows = [
    'K1.RUN',
    'K1.FAULT',
    'K1.PUMP_RUN',
    'K1.FAULT_RESET',
    'K2.FAULT',
    'IO.P1_RUN',
    'IO.P1_TRIP',
    'IO.P2_TRIP',
  ].map((name) => flag(name, name === 'K1.RUN' ? 'Boiler' : ''))
  const faults = [0, 2, 5].map((at) => fittingElement(rows[at], rows).element.faultWhen)
  expect(faults).toEqual(['D.K1.FAULT', undefined, 'D.IO.P1_TRIP'])
})

test('a reversed fault and a closed valve are negated, and odd names are quoted', () => {
  const rows = [flag('V 1.CLOSED', 'Valve'), flag('V 1.FAULT', '', { alarm: true, inverse: true })]
  expect(fittingElement(rows[0], rows).element).toMatchObject({
    runningWhen: '!"D.V 1.CLOSED"',
    faultWhen: '!"D.V 1.FAULT"',
  })
})

const shapes = [
  (object) => flag(`${object}.RUN`, `Pump ${object} running`),
  (object) => flag(`${object}.FAN_RUN`),
  (object) => flag(`${object}.FAULT`, `Pump ${object} fault`, { alarm: true }),
  (object) => number(`${object}.LEVEL`, 'A very long description '.repeat(4), range),
  (object) => number(`${object}.PRESSURE`, '', range),
  (object) => number(`${object}.VALVE`, '', { phUnit: '%' }),
  (object) => number(`${object}.SPEED`, '', range),
  (object) => number(`${object}.FLOW`, 'With {value}', { trend: true }),
  (object, index) => number(`${object}.N${index}`),
  (object, index) => number(`${object}.T${index}`, '', { trend: true }),
]

const device = fc
  .array(fc.tuple(fc.nat(14), fc.nat(shapes.length - 1)), {
    minLength: 1,
    maxLength: 150,
    size: 'max',
  })
  .map((picks) => picks.map(([object, shape], index) => shapes[shape](`O${object}`, index)))
  .map((rows) => [...new Map(rows.map((row) => [row.variable, row])).values()])

const meets = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
const holds = (a, b) =>
  a.x <= b.x && a.y <= b.y && a.x + a.width >= b.x + b.width && a.y + a.height >= b.y + b.height

/** Panels lie apart on the canvas, as does all else, and each value lies wholly in a panel. */
function expectTidy({ width, height, elements }) {
  expect([checkElements(elements), unusableValues(elements), elements.command]).toEqual([
    [],
    [],
    [],
  ])
  const items = itemsOf(elements).map((item) => ({ ...item, ...boxOf(item) }))
  const panels = items.filter(({ kind }) => kind === 'rectangle')
  const others = items.filter(({ kind }) => kind !== 'rectangle')
  const overlapping = (list) => list.filter((a) => list.some((b) => a !== b && meets(a, b)))
  expect([...overlapping(panels), ...overlapping(others)]).toEqual([])
  expect(items.filter((one) => !holds({ x: 0, y: 0, width, height }, one))).toEqual([])
  const isAstray = (one) => one.kind !== 'label' && !panels.some((panel) => holds(panel, one))
  expect(others.filter(isAstray)).toEqual([])
}

const sheetFor = (siblings) => deviceSheet('D', { siblings, language: 'en', device: 'D' })

test('any device is laid out tidily, and each variable is either shown or said to be left out', () => {
  const isTidy = fc.property(device, (rows) => {
    const { sheet, leftOut } = sheetFor(rows)
    expectTidy(sheet)
    const shown = itemsOf(sheet.elements).flatMap(({ element }) => element.variable ?? [])
    const all = [...shown, ...leftOut.map(({ variable }) => variable)]
    expect(all.sort()).toEqual(rows.map(({ variable }) => variable).sort())
  })
  fc.assert(isTidy, { seed: 1, numRuns: 25 })
})

test('of 500 variables, the alarms and the machines stay, and the display says that some are gone', () => {
  const rows = Array.from({ length: 500 }, (_, at) =>
    shapes[at % 10](`O${Math.floor(at / 10)}`, at),
  )
  const { sheet, leftOut } = sheetFor(rows)
  expectTidy(sheet)
  expect(sheet.height).toBeLessThan(1300)
  expect(leftOut.filter(({ variable }) => /RUN|FAULT/.test(variable))).toEqual([])
  expect(sheet.elements.label[1].text).toBe(`Variables not shown here: ${leftOut.length}`)
})

test.each([
  [1, 0],
  [40, 0],
  [40, 4],
  [90, 90],
  [500, 7],
])(
  'an overview of %i stations in %i groups is tidy, and near the shape of a screen',
  (count, groups) => {
    const stations = Array.from({ length: count }, (_, at) => {
      const siblings = shapes
        .map((shape) => shape('A', 0))
        .map((row) => ({ ...row, variable: row.variable.replace('D', `S${at}`) }))
      const shown = keyValues(siblings, count > 80)
      const group = groups ? `G${at % groups}` : undefined
      return { shortname: `S${at}`, longname: '', opens: `S${at}`, group, shown, siblings }
    })
    const sheet = overviewSheet('All', stations.toReversed(), 'en')
    expectTidy(sheet)
    expect(Math.abs(sheet.width / sheet.height - 1.9)).toBeLessThan(0.6)
    const opened = sheet.elements.rectangle.map(({ opens }) => opens)
    if (!groups) expect(opened).toEqual(stations.map(({ opens }) => opens))
    expect(new Set(variablesOfDisplay(sheet.elements).map((name) => name.split('.')[0])).size).toBe(
      count,
    )
  },
)
