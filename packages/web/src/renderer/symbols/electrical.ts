import { turning } from './machines.ts'
import {
  body,
  bold,
  box,
  circle,
  type Figure,
  letter,
  line,
  mark,
  type Part,
  ripple,
} from './parts.ts'

const wires = (from: number, to: number): Part => bold(`M0 ${-to}V${-from}M0 ${from}V${to}`)

export const breaker: Figure = ({ y, state }) => [
  wires(16, y),
  body(box(-16, -16, 16, 16, 2)),
  state === 'on' && mark('M0 -10V10'),
  state === 'off' && mark(circle(0, 0, 8)),
  state === 'plain' && mark('M-6 -6L6 6M6 -6L-6 6'),
]

export const contact: Figure = ({ y, state }) => [
  wires(15, y),
  state === 'on' && bold('M0 15V-15'),
  state === 'off' && bold('M0 15L-18 -9'),
  state === 'plain' && line('M0 15L-11 -13'),
  // A gap would read as open.
  state === 'unknown' && body(box(-8, -15, 8, 15, 3)),
  body(circle(0, -15, 4.5), circle(0, 15, 4.5)),
]

export const transformer: Figure = ({ y, state }) => [
  wires(30, y),
  body(circle(0, -12, 20), circle(0, 12, 20)),
  mark('M-16 0A20 20 0 0 1 16 0A20 20 0 0 1 -16 0'),
  state === 'on' && mark(ripple(0, -19), ripple(0, 19)),
]

export const generator: Figure = (sheet) => [
  wires(23, sheet.y),
  body(circle(0, 0, 23)),
  turning(sheet, 23),
  letter('G', 0, 0),
]
