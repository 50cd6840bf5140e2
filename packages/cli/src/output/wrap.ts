import { widthOf } from './fit.ts'
import { visible } from './text.ts'

const graphemes = new Intl.Segmenter()

/** The longest start of a text that fits a width. */
export function headOf(text: string, width: number): string {
  const likely = text.slice(0, Math.max(0, width) + 1)
  if (/^[ -~\u00c0-\u024f]*$/.test(likely)) return text.slice(0, Math.max(0, width))
  let room = width
  for (const { segment, index } of graphemes.segment(text)) {
    room -= widthOf(segment)
    if (room < 0) return text.slice(0, index)
  }
  return text
}

/** Safe text in rows of a width, broken at spaces where it can be. */
export function wrapText(text: string, width: number): string[] {
  const rows: string[] = []
  let rest = visible(text)
  do {
    const head = headOf(rest, width) || rest.slice(0, 2)
    const space = head.length < rest.length ? head.lastIndexOf(' ') + 1 : 0
    const row = space > head.length / 2 ? head.slice(0, space) : head
    rows.push(row)
    rest = rest.slice(row.length)
  } while (rest !== '')
  return rows
}
