import { splitVariableName } from '../../domain/variable.ts'
import type { Language } from '../../sentences/counts.ts'
import { type Fitting, fittingElement, smallSize, smallSymbol, valueElement } from './fitting.ts'
import { descriptionOf, fitted, labelOf, readable } from './labels.ts'
import { type Described, isFlag, isNumber, stateOf, stemOf } from './meaning.ts'
import { at, type Block, headingHeight, type Placed, shifted } from './sheet.ts'

export const cardWidth = 304

const inset = 8
const inner = cardWidth - 2 * inset
const lineHeight = 32
const denseLineHeight = 24
const captionHeight = 24
/** More would make a card all lines and no numbers. */
const mostSparklines = 3

/** What the cards of one display share. */
export interface CardSetting {
  /** All of the device's variables, also those that are not shown. */
  siblings: readonly Described[]
  language: Language
  /** The device's long name. */
  device: string
}

interface Part extends Fitting {
  row: Described
}

const isFigure = ({ kind }: Fitting): boolean => kind === 'symbol' || kind === 'dial'

/** Symbols and dials, two abreast, each in the middle of its share of the card. */
function figureRows(figures: Part[], textOf: (part: Part, room: number) => string): Block {
  const placed: Placed[] = []
  let y = 0
  for (let first = 0; first < figures.length; first += 2) {
    const pair = figures.slice(first, first + 2)
    const share = inner / pair.length
    const tallest = Math.max(...pair.map(({ element }) => element.height))
    let below = 0
    for (const [index, part] of pair.entries()) {
      const { kind, element, row } = part
      const width = Math.min(element.width, share - 16)
      const text = textOf(part, kind === 'dial' || pair.length > 1 ? 18 : 36)
      const x = inset + index * share + (share - width) / 2
      const caption = kind === 'symbol' && { caption: 'bottom' }
      const more = { width, text: text || undefined, ...caption }
      placed.push(at(x, y + inset + (tallest - element.height) / 2, part, more))
      // A valve prints its position under its caption, and a tank its level inside.
      const lines = (text ? 1 : 0) + (isFlag(row) || element.height > 96 ? 0 : 1)
      if (kind === 'symbol') below = Math.max(below, lines * captionHeight)
    }
    y += tallest + below + 2 * inset
  }
  return { width: cardWidth, height: y, placed }
}

/** A panel for some variables of one object: its equipment, then its gauges, then its values. */
export function cardOf(heading: string, rows: readonly Described[], setting: CardSetting): Block {
  const { siblings, language, device } = setting
  const parts: Part[] = rows.map((row) => ({ ...fittingElement(row, siblings, language), row }))
  const figures = parts.filter(isFigure)
  function textOf({ row, kind }: Part, room: number): string {
    if (kind !== 'symbol' || !isFlag(row)) return labelOf(row, { room, under: heading, device })
    // The heading names the object's own machine, and "Running" under a stopped one would mislead.
    return fitted(readable(stemOf(row).join('_')), room)
  }
  const upper = figureRows(figures, textOf)
  const placed = shifted(upper.placed, 0, headingHeight)
  let y = headingHeight + upper.height
  function add(part: Part, shown: Fitting, room: number, height: number): void {
    const toolTipText = descriptionOf(part.row)
    placed.push(
      at(inset, y, shown, { width: inner, height, text: textOf(part, room), toolTipText }),
    )
    y += height + (shown.kind === 'textBox' ? 0 : inset)
  }

  const values = parts.filter(({ kind }) => kind === 'textBox')
  const lined = values.filter(({ row }) => row.trend && isNumber(row)).slice(0, mostSparklines)
  for (const part of parts) if (part.kind === 'bar') add(part, part, 26, 64)
  for (const part of lined) {
    const element = { width: inner, height: 56, variable: part.row.variable }
    add(part, { kind: 'sparkline', element }, 26, element.height)
  }
  for (const part of values) {
    if (!lined.includes(part)) add(part, valueElement(part.row, language), 24, lineHeight)
  }
  return inPanel(heading, placed, y + inset)
}

/** The same in little room: the object's own machine beside the heading, and the rest as lines. */
export function denseCardOf(
  heading: string,
  rows: readonly Described[],
  setting: CardSetting,
): Block {
  const { siblings, language, device } = setting
  const machine = rows.find((row) => stateOf(row) && stemOf(row).length === 0)
  const lines = rows.filter((row) => row !== machine)
  const first = headingHeight + (machine ? inset : 0)
  const placed = lines.map((row, index) =>
    at(inset, first + index * denseLineHeight, valueElement(row, language), {
      width: inner,
      height: denseLineHeight,
      text: labelOf(row, { room: 27, under: heading, device }),
      fontSize: 10,
      toolTipText: descriptionOf(row),
    }),
  )
  if (machine) {
    const symbol = smallSymbol(machine, siblings, language)
    placed.unshift(at(cardWidth - 2 * inset - smallSize, 4, symbol, { text: undefined }))
  }
  return inPanel(heading, placed, first + lines.length * denseLineHeight + inset)
}

function inPanel(heading: string, placed: Placed[], height: number): Block {
  const size = { width: cardWidth, height }
  const panel = at(0, 0, { kind: 'rectangle', element: { ...size, text: fitted(heading, 28) } })
  return { ...size, placed: [panel, ...placed] }
}

/** The name of a variable's object, for a heading where the descriptions give none. */
export const objectName = ({ variable }: Described): string =>
  readable(splitVariableName(variable).object)
