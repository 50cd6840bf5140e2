/** Where a blank cell inherits, the word `none` asks for the default. */
import { cellText, isProtected } from './csv.ts'

const spelling = /^'*none$/i

/** Whether a cell is the word, and not a text that is kept from being it by an apostrophe. */
export function isNone(cell: string): boolean {
  return cell.trim().toLowerCase() === 'none'
}

/** A cell as a file without the word would have it: blank for the word, `none` for `'none`. */
export function withoutNone(cell: string): string {
  const text = cell.trim()
  if (!spelling.test(text) || isProtected(cell)) return cell
  return isNone(text) ? '' : text.slice(1)
}

/** The cell from which `withoutNone` gives a text back. */
export function shieldedFromNone(text: string): string {
  return spelling.test(text) ? `'${text}` : text
}

/** Whether a cell says anything. */
export function isFilled(cell: string): boolean {
  return cellText(cell) !== ''
}
