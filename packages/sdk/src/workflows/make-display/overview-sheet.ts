import { compareNames, nameKey } from '../../domain/names.ts'
import type { Size } from '../../elements/geometry.ts'
import type { Language } from '../../sentences/counts.ts'
import { smallSize, smallSymbol, valueElement } from './fitting.ts'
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

/** So few tiles can be wide, and have room for whole descriptions. */
const mostWide = 12
const wide = { width: 304, room: 26 }
const narrow = { width: 208, room: 16 }
const tileGap = 8
const inset = 8
const lineHeight = 24
const symbolsAbreast = 4
const letterWidth = 8
/** The runner marks a link, and the alarm behind it, in the bottom right corner of a tile this high. */
const leastTileHeight = 72
const linkMark: Size = { width: 56, height: 32 }
const groupHeading = 32
const groupGap = 32
const mostAbreast = 32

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

function tileOf(
  station: Station,
  language: Language,
  { width: tileWidth, room }: typeof wide,
): Block {
  const { shortname, longname, opens, shown, siblings } = station
  const machines = shown.filter((row) => isFlag(row) && stateOf(row)).slice(0, symbolsAbreast)
  const values = shown.filter((row) => !machines.includes(row))
  const placed = values.map((row, index) =>
    at(inset / 2, headingHeight + index * lineHeight, valueElement(row, language), {
      width: tileWidth - inset,
      height: lineHeight,
      text: labelOf(row, { room, device: longname }),
      fontSize: 10,
    }),
  )
  const y = headingHeight + values.length * lineHeight
  const share = Math.floor((tileWidth - 2 * inset - linkMark.width) / Math.max(machines.length, 2))
  const symbols = machines.map((row) => smallSymbol(row, siblings, language))
  // Where their names have no room beside them, they are told apart by their tooltips.
  const letters = Math.floor((share - smallSize - 4) / letterWidth)
  const isNamed = symbols.every(({ element: { text = '' } }) => text.length <= letters)
  const name = isNamed ? { caption: 'right', fontSize: 10 } : { text: undefined }
  placed.push(...symbols.map((one, index) => at(inset + 4 + index * share, y + 4, one, name)))
  const foot = machines.length > 0 ? smallSize + 2 * inset : opens ? linkMark.height : inset
  const size = { width: tileWidth, height: Math.max(y + foot, leastTileHeight) }
  const both = longname && longname !== shortname ? `${shortname} · ${longname}` : shortname
  const text = both.length <= room + 6 ? both : fitted(shortname, room + 6)
  const element = { ...size, text, opens, toolTipText: text === both ? undefined : both }
  return { ...size, placed: [at(0, 0, { kind: 'rectangle', element }), ...placed] }
}

type Group = [heading: string, tiles: Block[]]

/** How many tiles stand side by side in a group, and how many groups do. */
interface Grid extends Size {
  columns: number
  abreast: number
  /** Where each row of groups begins. */
  tops: number[]
}

const groupWidth = (columns: number, tile: Size): number =>
  columns * (tile.width + tileGap) - tileGap

function gridOf(groups: Group[], tile: Size, columns: number, abreast: number): Grid {
  const tops: number[] = []
  let y = 0
  for (let first = 0; first < groups.length; first += abreast) {
    tops.push(y)
    const heights = groups
      .slice(first, first + abreast)
      .map(
        ([heading, tiles]) =>
          (heading ? groupHeading : 0) +
          Math.ceil(tiles.length / columns) * (tile.height + tileGap),
      )
    y += Math.max(...heights) + tileGap
  }
  const width = abreast * (groupWidth(columns, tile) + groupGap) - groupGap
  return { columns, abreast, tops, width, height: y - 2 * tileGap }
}

function inGrid(groups: Group[], tile: Size, { columns, abreast, tops, ...size }: Grid): Block {
  const width = groupWidth(columns, tile)
  const placed = groups.flatMap(([heading, tiles], place) => {
    const title = label(fitted(heading, Math.floor(width / 11)), width, groupHeading, {
      fontSize: 13,
      fontBold: true,
    })
    const own = tiles.flatMap((one, index) =>
      shifted(
        one.placed,
        (index % columns) * (tile.width + tileGap),
        (heading ? groupHeading : 0) + Math.floor(index / columns) * (tile.height + tileGap),
      ),
    )
    const [x, y = 0] = [(place % abreast) * (width + groupGap), tops[Math.floor(place / abreast)]]
    return shifted(heading ? [at(0, 0, title), ...own] : own, x, y)
  })
  return { ...size, placed }
}

/** From the largest number down to 1. */
const downFrom = (most: number): number[] => Array.from({ length: most }, (_, less) => most - less)

const byNumbers = new Intl.Collator('en', { numeric: true }).compare

/** A tile for each station, in the order of their names, with `PS2` before `PS10`. */
export function overviewSheet(heading: string, stations: Station[], language: Language): Sheet {
  const sorted = stations.toSorted((a, b) => byNumbers(a.shortname, b.shortname))
  const style = stations.length > mostWide ? narrow : wide
  const isGrouped = sorted.some(({ group }) => group)
  const groups = [...grouped(sorted, ({ group = '' }) => nameKey(group))]
    .sort(([a], [b]) => Number(!a) - Number(!b) || compareNames(a, b))
    .map(([, members]): Group => {
      const name = members[0]?.group ?? (isGrouped ? wordsIn(language).rest : '')
      return [name, members.map((station) => tileOf(station, language, style))]
    })
  const tiles = groups.flatMap(([, own]) => own)
  const tileHeight = Math.max(...tiles.map(({ height }) => height))
  for (const { placed } of tiles) if (placed[0]) placed[0].element.height = tileHeight
  const tile = { width: style.width, height: tileHeight }
  const largest = Math.max(...groups.map(([, own]) => own.length))
  const grids = downFrom(Math.min(largest, mostAbreast)).flatMap((columns) =>
    downFrom(Math.min(groups.length, mostAbreast)).map((abreast) =>
      gridOf(groups, tile, columns, abreast),
    ),
  )
  const best = bestOnScreen(gridOf(groups, tile, largest, 1), grids)
  return sheetOf(heading, '', inGrid(groups, tile, best))
}
