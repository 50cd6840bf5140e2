import type { LogLine } from '@velin/sdk'
import { parseLogLineHead } from '@velin/sdk/internal'

export interface WindowLine extends LogLine {
  file: string
  /** Its file has since been truncated or replaced, so its offset means nothing. */
  isGone?: boolean
}

/** A place between two lines. Without an offset it is the end of the file. */
export interface Position {
  file: string
  offset?: number
}

const longestLine = 4000

export function windowLines(file: string, lines: LogLine[]): WindowLine[] {
  // A slice alone would keep the whole of a long line alive.
  const cut = (text: string): string => [...text.slice(0, longestLine), '…'].join('')
  return lines.map(({ offset, text }) => ({
    file,
    offset,
    text: text.length > longestLine ? cut(text) : text,
  }))
}

export function isSameLine(a: WindowLine | undefined, b: WindowLine | undefined): boolean {
  return a?.file === b?.file && a?.offset === b?.offset && !a?.isGone && !b?.isGone
}

export function positionOf(line: WindowLine | undefined): Position | undefined {
  return line && !line.isGone ? { file: line.file, offset: line.offset } : undefined
}

/** The time of a line, or of the nearest above it that has one, as a stack trace does not. */
export function timeAt(lines: readonly WindowLine[], index: number): Date | undefined {
  for (let at = index; at >= 0; at -= 1) {
    const { time } = parseLogLineHead(lines[at]?.text ?? '')
    if (time) return time
  }
  return undefined
}
