import { nameKey, searchKey } from '../../domain/names.ts'
import { splitVariableName } from '../../domain/variable.ts'
import type { SymbolName } from '../../elements/symbol-table.ts'
import type { DeviceVariable } from '../../wire/definitions.ts'

/** What is read of a variable to tell how to show it. */
export type Described = Pick<DeviceVariable, 'variable' | 'type'> &
  Partial<
    Pick<
      DeviceVariable,
      | 'description'
      | 'userDescription'
      | 'phUnit'
      | 'min'
      | 'max'
      | 'alarm'
      | 'event'
      | 'trend'
      | 'inverse'
    >
  >

/** The words of a name or a text, without case and accents. `P1_runHours` gives `p1 run hours`. */
function wordsOf(text: string): string[] {
  const spaced = text.replace(/(\p{Ll}|\d)(\p{Lu})/gu, '$1 $2')
  return searchKey(spaced).match(/[\p{L}\d]+/gu) ?? []
}

/** Each is in English and Czech, and may end in a number. */
const word = (choices: string): RegExp => new RegExp(`^(?:${choices})\\d*$`)

const runs = word('run|runs|running|on|chod|chodu|bezi|zapnut.?|zap')
const opens = word('open|opened|otevren.?|otv')
const closes = word('closed|zavren.?|sepnut.?')
const neutral = word('state|status|stav|is|fb|feedback|x|b')
const fails = word('fault|faulted|fail|failed|failure|error|err|trip|tripped|poruch.?|chyba')
/** What is asked or allowed is not what happens, and what is denied is its opposite. */
const misleads = word(
  'cmd|command|req|request|enable|enabled|permit|allow|allowed|set|setpoint|sp|limit|reset|ack|' +
    'stop|stopped|off|auto|manual|hand|remote|local|ready|dry|not|no|ok|povel|pozadav.*|povolen.*|zadan.*|mez|' +
    'kvit.*|rucn.*|automat.*|dalkov.*|pripraven.*|sucho|nasucho|bez|neni',
)

type Equipment = readonly (readonly [SymbolName, RegExp])[]

/** A part comes before what it is a part of, so a boiler's pump is a pump. */
const machines: Equipment = [
  ['fan', word('fan|ventilator.*')],
  ['dosingPump', word('dosing|davkovac.*')],
  ['submersiblePump', word('submersible|borehole|ponorn.*')],
  ['pump', word('pump|pumpa|cerpadl.*|cerp')],
  ['compressor', word('compressor|kompresor.*')],
  ['blower', word('blower|dmychadl.*')],
  ['mixer', word('mixer|agitator|stirrer|michadl.*')],
  ['heater', word('heater|ohrivac.*|topidl.*')],
  ['chiller', word('chiller|chladic')],
  ['boiler', word('boiler|burner|kotel|kotle|horak.*')],
  ['generator', word('generator.?|genset')],
  ['motor', word('motor.?|drive|pohon.?')],
]
const gates: Equipment = [
  ['damper', word('damper|klapk.*')],
  ['valve', word('valve|ventil|ventilu|soupe|soupatk.*|uzaver.?')],
]
const breakers: Equipment = [['breaker', word('breaker|jistic.?|vypinac.?')]]
const holders: Equipment = [
  ['well', word('well|sump|borehole|jimk.*|studn.*|vrt.?')],
  ['silo', word('silo|sila|hopper')],
]
const tags: Equipment = [
  ['pump', /^p\d+$/],
  ['motor', /^m\d+$/],
]

function wordsAbout({ variable, description = '', userDescription = '' }: Described) {
  const parts = splitVariableName(variable)
  const own = wordsOf(parts.variable)
  const told = wordsOf(`${userDescription} ${description}`)
  return { own, told, all: [...own, ...wordsOf(parts.object), ...told] }
}

const has = (words: string[], wanted: RegExp): boolean => words.some((one) => wanted.test(one))

const among = (equipment: Equipment, words: string[]): SymbolName | undefined =>
  equipment.find(([, name]) => has(words, name))?.[0]

export const isNumber = ({ type }: Described): boolean => !/^(BOOL|STRING)/i.test(type)

export const isFlag = ({ type }: Described): boolean => type.toUpperCase() === 'BOOL'

/** The equipment whose state a BOOL plainly is. In doubt there is none: a wrong pump misleads. */
export function stateOf(row: Described): { symbol: SymbolName; isReversed: boolean } | undefined {
  if (!isFlag(row)) return undefined
  const { own, told, all } = wordsAbout(row)
  const said = [...own, ...told]
  if (has(said, misleads) || has(said, fails)) return undefined
  // "Water on the pump's floor" is no state, so of a description only the last word may be "on".
  const telling = [...own, ...told.filter((one, at) => one !== 'on' || at === told.length - 1)]
  const [isOpen, isClosed] = [has(telling, opens), has(telling, closes)]
  if (isOpen && isClosed) return undefined
  if (isOpen || isClosed) {
    const gate = among(gates, all) ?? (has(all, /^v\d+$/) ? 'valve' : undefined)
    if (gate) return { symbol: gate, isReversed: isClosed }
    return among(breakers, all) && { symbol: 'breaker', isReversed: isOpen }
  }
  // An alarm such as "Pump running hot" is no state, unless its own name says so.
  if (row.alarm && !has(own, runs)) return undefined
  const isBare = own.every((one) => among(machines, [one]) || /^\d+$/.test(one))
  if (!has(telling, runs) && !isBare) return undefined
  const symbol = among(machines, all) ?? among(tags, all)
  return symbol && { symbol, isReversed: false }
}

/** The words of a variable's own name that tell whose it is: `pump` of `PUMP_RUN`. */
export function stemOf({ variable }: Described): string[] {
  const roles = [runs, opens, closes, neutral, fails]
  return wordsOf(splitVariableName(variable).variable).flatMap((one) =>
    roles.some((role) => role.test(one)) ? (one.match(/\d+$/) ?? []) : one,
  )
}

/** Whether a BOOL is named as a fault. */
export function isFault(row: Described): boolean {
  const { own } = wordsAbout(row)
  return isFlag(row) && has(own, fails) && !has(own, word('reset|ack|no|not|ok|kvit.*|bez|neni'))
}

export const objectKey = ({ variable }: Described): string => {
  const { module, object } = splitVariableName(variable)
  return nameKey(`${module}.${object}`)
}

/** The faults of the equipment whose state this is, and never those of its neighbour. */
export function faultsOf<Row extends Described>(state: Described, siblings: readonly Row[]): Row[] {
  const [object, stem] = [objectKey(state), stemOf(state).join(' ')]
  const near = siblings.filter((row) => objectKey(row) === object)
  const hasRival = near.some((row) => row.variable !== state.variable && stateOf(row))
  return near.filter(isFault).filter((fault) => {
    const own = stemOf(fault)
    if (own.join(' ') === stem) return true
    const namesAnother = among([...machines, ...gates], own) || has(own, /\d|sensor|cidl|comm/)
    return stem === '' && !hasRival && !namesAnother
  })
}

/** What a number is a measure of, where a symbol or a dial suits it. */
export function measureOf(row: Described): SymbolName | 'pressure' | undefined {
  const { own, told, all } = wordsAbout(row)
  const said = [...own, ...told]
  if (has(said, misleads)) return undefined
  const isOtherLevel = has(all, word('noise|sound|signal|battery|hluk.*|co|min|max|start|stop'))
  if (has(said, word('level|lvl|hladin.*')) && !isOtherLevel) return among(holders, all) ?? 'tank'
  const gate = among(gates, all)
  if (gate && row.phUnit === '%') {
    if (gate === 'damper') return gate
    return has(all, word('mixing|smesovac.*|trojcestn.*')) ? 'threeWayValve' : 'controlValve'
  }
  return has(said, word('pressure|press|tlak.?')) ? 'pressure' : undefined
}

/** How much an operator would miss a variable. */
export function importanceOf(row: Described): number {
  if (row.alarm) return 4
  if (stateOf(row)) return 3
  if (row.trend || (isNumber(row) && measureOf(row))) return 2
  return row.event || row.phUnit ? 1 : 0
}
