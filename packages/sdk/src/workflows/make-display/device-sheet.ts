import { type CardSetting, cardOf, cardWidth, objectName } from './card.ts'
import { grouped } from './grouped.ts'
import { sharedStart, wordsIn } from './labels.ts'
import { type Described, importanceOf, objectKey } from './meaning.ts'
import { type Block, bestOnScreen, gap, type Sheet, sheetOf, shifted } from './sheet.ts'

/** Beyond about this, the texts of a display are too small to read on a screen of 1920 by 1080. */
const mostHeight = 1120
const mostColumns = 7
const mostVariables = 160
const rowsInCard = 12

function cardsOf(shown: readonly Described[], setting: CardSetting): Block[] {
  const objects = [...grouped(shown, objectKey).values()]
  const starts = objects.map(sharedStart)
  return objects.flatMap((rows, index) => {
    const [first, start = ''] = [rows[0], starts[index]]
    // Two panels that were both headed "Pump" could not be told apart.
    const isOwn =
      start && !/[{}]/.test(start) && starts.indexOf(start) === starts.lastIndexOf(start)
    const heading = isOwn ? start : first ? objectName(first) : ''
    const count = Math.ceil(rows.length / rowsInCard)
    const size = Math.ceil(rows.length / count)
    return Array.from({ length: count }, (_, part) =>
      cardOf(heading, rows.slice(part * size, (part + 1) * size), setting),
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

function arranged(shown: readonly Described[], setting: CardSetting): Block {
  const cards = cardsOf(shown, setting)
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
  const ranked = rows
    .map((row) => ({ row, importance: importanceOf(row) }))
    .sort((a, b) => b.importance - a.importance)
  for (let count = Math.min(rows.length, mostVariables); ; count = Math.floor(count * 0.9)) {
    const kept = new Set(ranked.slice(0, count).map(({ row }) => row))
    const shown = rows.filter((row) => kept.has(row))
    const contents = arranged(shown, setting)
    if (contents.height > mostHeight && count > rowsInCard) continue
    const leftOut = rows.filter((row) => !kept.has(row))
    const remark = `${wordsIn(language).notShown}: ${leftOut.length}`
    return { sheet: sheetOf(heading, leftOut.length > 0 ? remark : '', contents), leftOut }
  }
}
