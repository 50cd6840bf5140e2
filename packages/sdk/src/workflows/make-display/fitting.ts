import { fullOperandOf } from '../../domain/expressions/mentions.ts'
import { splitVariableName } from '../../domain/variable.ts'
import type { DisplayElement } from '../../elements/element.ts'
import { elementRules, type ItemKind } from '../../elements/kinds.ts'
import { type SymbolName, symbolTable } from '../../elements/symbol-table.ts'
import type { Language } from '../../sentences/counts.ts'
import { descriptionOf, labelOf, wordsIn } from './labels.ts'
import {
  type Described,
  faultsOf,
  isFlag,
  isNumber,
  measureOf,
  stateOf,
  stemOf,
} from './meaning.ts'

/** An element with its size, but with no place yet. */
export interface Fitting {
  kind: ItemKind
  element: DisplayElement & { width: number; height: number }
}

/** Keeps the expression within the length that one may have. */
const mostFaults = 12

function symbolFor(row: Described, symbol: SymbolName, more: DisplayElement): Fitting {
  const { width, height } = symbolTable[symbol]
  const { object } = splitVariableName(row.variable)
  const text = isFlag(row) ? [object, ...stemOf(row)].join(' ') : object
  return {
    kind: 'symbol',
    element: { symbol, width, height, text, variable: row.variable, ...more },
  }
}

/** A variable's name and value in one line. */
export function valueElement(row: Described, language: Language): Fitting {
  const { no, yes, normal, alarm } = wordsIn(language)
  const [off, on] = !row.alarm ? [no, yes] : row.inverse ? [alarm, normal] : [normal, alarm]
  const states = isFlag(row) && { states: { 0: off, 1: on } }
  const text = labelOf(row, { room: 26 })
  return {
    kind: 'textBox',
    element: { width: 272, height: 32, text, variable: row.variable, ...states },
  }
}

/**
 * The element that suits a variable, going by its type, range, name and description in English or
 * Czech. A pump finds its fault among the `siblings`. What is in doubt becomes a plain value.
 */
export function fittingElement(
  row: Described,
  siblings: readonly Described[] = [],
  language: Language = 'en',
): Fitting {
  const state = stateOf(row)
  if (state) {
    const faultWhen = faultsOf(row, siblings)
      .slice(0, mostFaults)
      .map(
        ({ variable, alarm, inverse }) => (alarm && inverse ? '!' : '') + fullOperandOf(variable),
      )
      .join(' || ')
    return symbolFor(row, state.symbol, {
      ...(state.isReversed && { runningWhen: `!${fullOperandOf(row.variable)}` }),
      ...(faultWhen && { faultWhen }),
    })
  }
  const hasRange = typeof row.min === 'number' && typeof row.max === 'number' && row.min !== row.max
  // Without a range, a tank would show three metres as almost empty.
  if (!isNumber(row) || !(hasRange || row.phUnit === '%')) return valueElement(row, language)
  const range = hasRange ? {} : { min: row.min ?? 0, max: row.max ?? 100 }
  const measure = measureOf(row)
  if (measure && measure !== 'pressure') return symbolFor(row, measure, range)
  const kind = measure ? 'dial' : 'bar'
  const { width, height } = measure ? elementRules.dial.defaults : { width: 208, height: 64 }
  const text = labelOf(row, { room: measure ? 18 : 20 })
  return { kind, element: { width, height, text, variable: row.variable, ...range } }
}

export const smallSize = 32

/** A machine's symbol, shrunk to stand in a line of text. */
export function smallSymbol(
  row: Described,
  siblings: readonly Described[],
  language: Language,
): Fitting {
  const { kind, element } = fittingElement(row, siblings, language)
  const scale = smallSize / Math.max(element.width, element.height)
  const size = {
    width: Math.round(element.width * scale),
    height: Math.round(element.height * scale),
  }
  const toolTipText = descriptionOf(row) ?? splitVariableName(row.variable).name
  return { kind, element: { ...element, ...size, toolTipText } }
}
