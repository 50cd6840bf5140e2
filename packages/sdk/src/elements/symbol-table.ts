import type { Side } from './ends.ts'

/** The groups in which symbols are offered. */
export const symbolFamilies = [
  'machines',
  'valves',
  'vessels',
  'heat',
  'instruments',
  'electrical',
] as const

export type SymbolFamily = (typeof symbolFamilies)[number]

/** What a symbol's variable means. A `state` is on while it is not 0, and a `position` is 0 to 100 %. */
export type SymbolReads = 'state' | 'position' | 'level' | 'reading'

/** What is known of a symbol without drawing it. Its size is the natural one, when not turned. */
export interface SymbolFacts {
  width: number
  height: number
  family: SymbolFamily
  reads: SymbolReads
  /** The sides in whose middles it takes a pipe or a wire, when not turned. */
  ports: readonly Side[]
}

const across: Side[] = ['left', 'right']
const upright: Side[] = ['top', 'bottom']
const around: Side[] = [...across, ...upright]

function row(
  family: SymbolFamily,
  reads: SymbolReads,
  [width, height]: [number, number],
  ports: readonly Side[],
): SymbolFacts {
  return { family, reads, width, height, ports }
}

/** Every symbol. Sizes are multiples of 16, so that the middles of the sides lie on a grid of 8. */
export const symbolTable = {
  pump: row('machines', 'state', [64, 64], across),
  dosingPump: row('machines', 'state', [64, 64], across),
  submersiblePump: row('machines', 'state', [48, 80], ['top']),
  compressor: row('machines', 'state', [64, 64], across),
  fan: row('machines', 'state', [64, 64], across),
  blower: row('machines', 'state', [64, 64], across),
  motor: row('machines', 'state', [64, 48], across),
  mixer: row('machines', 'state', [48, 96], ['top']),
  valve: row('valves', 'state', [48, 48], across),
  motorValve: row('valves', 'state', [64, 64], across),
  controlValve: row('valves', 'position', [64, 64], across),
  threeWayValve: row('valves', 'position', [64, 64], [...across, 'bottom']),
  checkValve: row('valves', 'state', [48, 48], across),
  reliefValve: row('valves', 'state', [64, 64], ['bottom', 'right']),
  damper: row('valves', 'position', [64, 48], across),
  tank: row('vessels', 'level', [128, 160], around),
  openTank: row('vessels', 'level', [160, 128], around),
  well: row('vessels', 'level', [96, 176], around),
  vessel: row('vessels', 'level', [80, 144], around),
  silo: row('vessels', 'level', [96, 176], around),
  filter: row('vessels', 'state', [64, 80], around),
  boiler: row('heat', 'state', [80, 128], around),
  heater: row('heat', 'state', [64, 64], across),
  exchanger: row('heat', 'state', [64, 64], around),
  chiller: row('heat', 'state', [96, 80], around),
  coolingTower: row('heat', 'state', [96, 128], [...across, 'bottom']),
  flowMeter: row('instruments', 'reading', [64, 48], across),
  meter: row('instruments', 'reading', [80, 64], around),
  sensor: row('instruments', 'reading', [48, 64], ['bottom']),
  breaker: row('electrical', 'state', [48, 64], upright),
  switch: row('electrical', 'state', [48, 64], upright),
  transformer: row('electrical', 'state', [64, 80], upright),
  generator: row('electrical', 'state', [64, 64], upright),
} satisfies Record<string, SymbolFacts>

export type SymbolName = keyof typeof symbolTable

export function isSymbolName(name: unknown): name is SymbolName {
  return typeof name === 'string' && Object.hasOwn(symbolTable, name)
}

/** The names of the symbols, family by family. */
export const symbolNames: readonly SymbolName[] = Object.keys(symbolTable).filter(isSymbolName)
