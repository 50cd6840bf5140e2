import { type CardSetting, cardOf, cardWidth, denseCardOf, objectName } from './card.ts'
import { grouped } from './grouped.ts'
import { sharedStart, wordsIn } from './labels.ts'
import { type Described, importanceOf, objectKey } from './meaning.ts'
import { type Block, bestOnScreen, gap, type Sheet, sheetOf, shifted } from './sheet.ts'

/** Beyond about this, the texts of a display are too small to read on a screen of 1920 by 1080. */
const mostHeight = 1120
const mostColumns = 7
const mostVariables = 240
const rowsInCard = 12

/** The heading of each object: how its descriptions all begin, or else its name. */
function headingsOf(rows: readonly Described[]): Map<string, string> {
  const objects = [...grouped(rows, objectKey)].map(([key, own]) => ({
    key,
    own,
    start: sharedStart(own),
  }))
  const byStart = grouped(objects, ({ start }) => start)
  return new Map(
    objects.map(({ key, own: [first], start }) => {
      // Two panels that were both headed "Pump" could not be told apart.
      const isOwn = start && !/[{}]/.test(start) && byStart.get(start)?.length === 1
      return [key, isOwn || !first ? start : objectName(first)]
    }),
  )
}

function cardsOf(
  shown: readonly Described[],
  draw: (key: string, rows: Described[]) => Block,
): Block[] {
  return [...grouped(shown, objectKey)].flatMap(([key, rows]) => {
    const count = Math.ceil(rows.length / rowsInCard)
    const edge = (part: number): number => Math.ceil((part * rows.length) / count)
    return Array.from({ length: count }, (_, part) =>
      draw(key, rows.slice(edge(part), edge(part + 1))),
    )
  })
}

/** Each card goes into the shortest column, and the last of each column reaches the common foot. */
function inColumns(cards: Block[], count: number): Block {
  const columns = Array.from({ length: count }, (_, index) => ({
    x: index * (cardWidth + gap),
    height: 0,
    cards: [] as Block['placed'][],
  }))
  for (const card of cards) {
    const column = columns.reduce((best, one) => (one.height < best.height ? one : best))
    column.cards.push(shifted(card.placed, column.x, column.height))
    column.height += card.height + gap
  }
  const foot = Math.max(...columns.map(({ height }) => height))
  for (const column of columns) {
    const panel = column.cards.at(-1)?.[0]
    if (panel) panel.element.height += foot - column.height
  }
  const placed = columns.flatMap((column) => column.cards.flat())
  return { width: count * (cardWidth + gap) - gap, height: foot - gap, placed }
}

function arranged(cards: Block[]): Block {
  const most = Math.min(cards.length, mostColumns)
  const fewest = Math.min(most, 3)
  const wider = Array.from({ length: most - fewest }, (_, more) => fewest + more + 1)
  return bestOnScreen(
    inColumns(cards, fewest),
    wider.map((count) => inColumns(cards, count)),
  )
}

/** A device's variables in a panel for each object. What matters least makes room for the rest. */
export function deviceSheet(
  heading: string,
  setting: CardSetting,
): { sheet: Sheet; leftOut: Described[] } {
  const { siblings: rows, language } = setting
  const headings = headingsOf(rows)
  const laidOut = (shown: readonly Described[], card: typeof cardOf): Block =>
    arranged(cardsOf(shown, (key, own) => card(headings.get(key) ?? '', own, setting)))
  const roomy = rows.length <= mostVariables && laidOut(rows, cardOf)
  if (roomy && roomy.height <= mostHeight)
    return { sheet: sheetOf(heading, '', roomy), leftOut: [] }

  const ranked = rows
    .map((row) => ({ row, importance: importanceOf(row) }))
    .sort((a, b) => b.importance - a.importance)
  for (let count = Math.min(rows.length, mostVariables); ; count = Math.floor(count * 0.95)) {
    const kept = new Set(ranked.slice(0, count).map(({ row }) => row))
    const shown = rows.filter((row) => kept.has(row))
    const contents = laidOut(shown, denseCardOf)
    if (contents.height > mostHeight && count > rowsInCard) continue
    const leftOut = rows.filter((row) => !kept.has(row))
    const remark = `${wordsIn(language).notShown}: ${leftOut.length}`
    return { sheet: sheetOf(heading, leftOut.length > 0 ? remark : '', contents), leftOut }
  }
}
