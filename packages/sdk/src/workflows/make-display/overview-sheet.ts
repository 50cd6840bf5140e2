import { compareNames, nameKey } from '../../domain/names.ts'
import { splitVariableName } from '../../domain/variable.ts'
import type { Language } from '../../sentences/counts.ts'
import { fittingElement, valueElement } from './fitting.ts'
import { grouped } from './grouped.ts'
import { fitted, labelOf, wordsIn } from './labels.ts'
import { type Described, isFlag, isNumber, measureOf, stateOf } from './meaning.ts'
import {
  at,
  type Block,
  bestOnScreen,
  headingHeight,
  label,
  type Sheet,
  sheetOf,
  shifted,
} from './sheet.ts'

/** A device as its tile shows it. */
export interface Station {
  shortname: string
  longname: string
  /** The value of the label by which the tiles are grouped. */
  group?: string
  opens?: string
  /** What its tile shows. */
  shown: readonly Described[]
  /** All of its variables. */
  siblings: readonly Described[]
}

export const mostValues = 6

const tileWidth = 208
const tileGap = 8
const inset = 8
const lineHeight = 24
const symbolSize = 32
const symbolsAbreast = 4
const groupHeading = 32

/** The machines and the readings that best tell how a station is doing. */
export function keyValues(rows: readonly Described[], isCrowded: boolean): Described[] {
  const weightOf = (row: Described): number =>
    (row.alarm ? 4 : 0) +
    (measureOf(row) ? 2 : 0) +
    (row.trend ? 1 : 0) +
    (/flow|prutok/i.test(row.variable) ? 1 : 0)
  const machines = rows.filter((row) => stateOf(row)).slice(0, symbolsAbreast)
  const readings = rows
    .filter(isNumber)
    .map((row) => ({ row, weight: weightOf(row) }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, isCrowded ? 1 : 2)
    .map(({ row }) => row)
  const chosen = [...(isCrowded && readings.length > 0 ? [] : machines), ...readings]
  return chosen.length > 0 ? chosen : rows.filter(({ alarm }) => alarm).slice(0, 2)
}

function tileOf(station: Station, language: Language): Block {
  const { shortname, longname, opens, shown, siblings } = station
  const machines = shown.filter((row) => isFlag(row) && stateOf(row)).slice(0, symbolsAbreast)
  const values = shown.filter((row) => !machines.includes(row))
  const placed = values.map((row, index) =>
    at(inset / 2, headingHeight + index * lineHeight, valueElement(row, language), {
      width: tileWidth - inset,
      height: lineHeight,
      text: labelOf(row, { room: 15, device: longname }),
      fontSize: 10,
    }),
  )
  const y = headingHeight + values.length * lineHeight
  // Two leave room for their names beside them. More are told apart by their tooltips.
  const isNamed = machines.length <= 2
  const share = (tileWidth - 2 * inset) / (isNamed ? 2 : symbolsAbreast)
  for (const [index, row] of machines.entries()) {
    const symbol = fittingElement(row, siblings, language)
    const { width, height, text = '' } = symbol.element
    const scale = symbolSize / Math.max(width, height)
    placed.push(
      at(inset + 4 + index * share, y + 4, symbol, {
        width: Math.round(width * scale),
        height: Math.round(height * scale),
        text: isNamed ? fitted(text, 7) : undefined,
        ...(isNamed && { caption: 'right', fontSize: 10 }),
        toolTipText: row.userDescription || row.description || splitVariableName(row.variable).name,
      }),
    )
  }
  const size = { width: tileWidth, height: y + (machines.length > 0 ? symbolSize + 8 : 0) + inset }
  const both = longname && longname !== shortname ? `${shortname} · ${longname}` : shortname
  const text = both.length <= 22 ? both : fitted(shortname, 22)
  const element = { ...size, text, opens, toolTipText: text === both ? undefined : both }
  return { ...size, placed: [at(0, 0, { kind: 'rectangle', element }), ...placed] }
}

type Group = [heading: string, tiles: Block[]]

function inRows(groups: Group[], columns: number, tileHeight: number): Block {
  const width = columns * (tileWidth + tileGap) - tileGap
  const placed: Block['placed'] = []
  let y = 0
  for (const [heading, tiles] of groups) {
    if (heading) {
      placed.push(at(0, y, label(heading, width, groupHeading, { fontSize: 13, fontBold: true })))
      y += groupHeading
    }
    for (const [index, tile] of tiles.entries()) {
      const [column, row] = [index % columns, Math.floor(index / columns)]
      const x = column * (tileWidth + tileGap)
      placed.push(...shifted(tile.placed, x, y + row * (tileHeight + tileGap)))
    }
    y += Math.ceil(tiles.length / columns) * (tileHeight + tileGap) + tileGap
  }
  return { width, height: y - 2 * tileGap, placed }
}

const byNumbers = new Intl.Collator('en', { numeric: true }).compare

/** A tile for each station, in the order of their names, with `PS2` before `PS10`. */
export function overviewSheet(heading: string, stations: Station[], language: Language): Sheet {
  const sorted = stations.toSorted((a, b) => byNumbers(a.shortname, b.shortname))
  const isGrouped = sorted.some(({ group }) => group)
  const groups = [...grouped(sorted, ({ group = '' }) => nameKey(group))]
    .sort(([a], [b]) => Number(!a) - Number(!b) || compareNames(a, b))
    .map(([, members]): Group => {
      const name = members[0]?.group ?? (isGrouped ? wordsIn(language).rest : '')
      return [name, members.map((station) => tileOf(station, language))]
    })
  const tiles = groups.flatMap(([, own]) => own)
  const tileHeight = Math.max(...tiles.map(({ height }) => height))
  for (const { placed } of tiles) if (placed[0]) placed[0].element.height = tileHeight
  const most = Math.min(Math.max(...groups.map(([, own]) => own.length)), 32)
  const counts = Array.from({ length: most }, (_, index) => index + 1).filter((count) => count > 4)
  const contents = bestOnScreen(
    inRows(groups, 4, tileHeight),
    counts.map((count) => inRows(groups, count, tileHeight)),
  )
  return sheetOf(heading, '', contents)
}
