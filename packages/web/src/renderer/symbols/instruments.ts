import { body, box, circle, type Figure, face, line, mark, nozzles, shell } from './parts.ts'

export const flowMeter: Figure = (sheet) => [
  nozzles(sheet, 18, 'left', 'right'),
  shell(box(-4, -17, 4, -10)),
  face(box(-10, -24, 10, -15, 2)),
  body(box(-21, -12, 21, 12, 4)),
  mark('M-12 0H12M6 -5L12 0L6 5'),
]

export const meter: Figure = ({ x, y }) => [
  body(box(-x, -y, x, y, 5)),
  face(box(5 - x, -14, x - 5, 14, 2)),
  mark(...[-12, 0, 12].map((at) => circle(at, y - 9, 2)), `M-14 ${9 - y}H14`),
]

/** Its letters, such as PT, are laid over it as text. */
export const sensor: Figure = ({ y }) => [
  line(`M0 8V${y - 4}`),
  shell(box(-7, y - 4, 7, y)),
  body(circle(0, -10, 20)),
]
