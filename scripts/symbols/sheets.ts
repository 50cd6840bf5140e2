import type { DisplayElement, WatchedValue } from '@velin/sdk'
import { type SymbolElement, type SymbolName, symbolNames, symbolTable } from '@velin/sdk/internal'
import type { Scene } from './scene.ts'

/** One symbol of a sheet, with the value of its variable. */
interface Sample {
  name: SymbolName
  element?: SymbolElement
  value?: number | null
  quality?: WatchedValue['quality']
  priority?: Scene['alarms'][number]['priority']
}

const margin = 16
/** Under each row, for captions. */
const footing = 56

const streamed = {
  state: { type: 'BOOL', unit: '' },
  position: { type: 'INT', unit: '%' },
  reading: { type: 'REAL', unit: 'l/s' },
  level: { type: 'REAL', unit: 'm', min: 0, max: 5, limits: { low: 1, high: 4.2 } },
}
const usual = { state: 1, position: 40, reading: 18.5, level: 3.2 }
const usualOf = (name: SymbolName): number => usual[symbolTable[name].reads]

function sizeOf({ name, element }: Sample): { width: number; height: number } {
  const { width, height } = { ...symbolTable[name], ...element }
  return (element?.rotation ?? 0) % 180 ? { width: height, height: width } : { width, height }
}

function sheetOf(rows: Sample[][], width: number): Scene {
  const symbol: DisplayElement[] = []
  const scene: Pick<Scene, 'values' | 'alarms'> = { values: [], alarms: [] }
  let top = 2 * margin
  for (const row of rows) {
    const tallest = Math.max(...row.map((sample) => sizeOf(sample).height))
    const pitch = (width - 2 * margin) / row.length
    for (const [column, sample] of row.entries()) {
      const { name, value, quality = 'good', priority } = sample
      const size = sizeOf(sample)
      const variable = value === undefined ? undefined : `D.O.V${symbol.length}`
      const positionX = Math.round(margin + pitch * (column + 0.5) - size.width / 2)
      const place = { positionX, positionY: top + (tallest - size.height) / 2, ...size }
      const letters = name === 'sensor' ? 'FT' : undefined
      symbol.push({
        symbol: name,
        variable,
        letters,
        caption: 'bottom',
        ...sample.element,
        ...place,
      })
      if (!variable) continue
      scene.values.push({
        variable,
        value: value ?? null,
        quality,
        time: null,
        ...streamed[symbolTable[name].reads],
      })
      if (priority) scene.alarms.push({ variable, priority, on: true, state: 'acknowledged' })
    }
    top += tallest + footing
  }
  return { ...scene, size: { width, height: top }, elements: { scheme: 'auto', symbol } }
}

function states(name: SymbolName): Sample[] {
  const value = usualOf(name)
  return [
    { name, element: { text: 'Not bound' } },
    { name, value, element: { text: 'On' } },
    { name, value: 0, element: { text: 'Off' } },
    { name, value: 0, element: { text: 'Fault', faultWhen: '1' } },
    { name, value, quality: 'stale', element: { text: 'Stale' } },
    { name, value, priority: 'critical', element: { text: 'Critical alarm' } },
    { name, value: 0, priority: 'medium', element: { text: 'Medium alarm' } },
  ]
}

/** Each symbol with its name, and then the states of two. */
export function manualSheet(): Scene {
  const rows = [['machines'], ['valves'], ['vessels'], ['heat'], ['instruments', 'electrical']].map(
    (families) =>
      symbolNames
        .filter((name) => families.includes(symbolTable[name].family))
        .map((name) => {
          const value = symbolTable[name].reads === 'state' ? undefined : usualOf(name)
          return { name, value, element: { text: name } }
        }),
  )
  return sheetOf([...rows, states('pump'), states('motorValve')], 1040)
}

/** Some symbols in every state, turned, stretched and coloured. */
export function contactSheet(names: readonly SymbolName[]): Scene {
  const rows = names.map((name): Sample[] => {
    const [value, { width, height }] = [usualOf(name), symbolTable[name]]
    const colorWhen = [{ when: '1', color: '#2e7d4f' }]
    return [
      ...states(name).slice(0, -1),
      { name, value, element: { text: 'By a rule', colorWhen } },
      { name, value, element: { text: 'Turned', rotation: 90, flipped: true } },
      {
        name,
        value: 0,
        element: { text: name, width: Math.min(width * 1.6, 170), height: height * 0.7 },
      },
    ]
  })
  return sheetOf(rows, Math.max(...names.map((name) => symbolTable[name].width), 70) * 10 + 400)
}
