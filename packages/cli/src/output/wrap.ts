import { headOf } from './fit.ts'
import { visible } from './text.ts'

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
