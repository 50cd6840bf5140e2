import {
  arc,
  body,
  box,
  circle,
  type Figure,
  letter,
  line,
  mark,
  nozzles,
  type Part,
  polar,
  type Sheet,
  shell,
  sign,
  spread,
} from './parts.ts'

/** What tells that a round machine turns, beside its fill. */
export function turning({ state }: Sheet, r: number): Part | false {
  const arcs = [arc(r + 4, 22, 62), arc(r + 8, 32, 52), arc(r + 4, 298, 338), arc(r + 8, 308, 328)]
  return state === 'on' && line(...arcs)
}

/** A round casing on a foot, between two flanges. */
const casing = (sheet: Sheet): (Part | false)[] => [
  sheet.isUpright && shell('M-12 18L-19 30H19L12 18z'),
  nozzles(sheet, 20, 'left', 'right'),
  body(circle(0, 0, 23)),
  turning(sheet, 23),
]

export const pump: Figure = (sheet) => [...casing(sheet), sign('M-8 -13L15 0L-8 13z')]

export const dosingPump: Figure = (sheet) => [
  shell(box(-4, -26, 4, -14), box(-8, -31, 8, -25, 1.5)),
  shell(box(-13, 14, 13, 30, 2)),
  line('M-7 25H7'),
  nozzles(sheet, 16, 'left', 'right'),
  body(circle(0, 0, 19)),
  turning(sheet, 19),
  mark('M-8 -11Q-15 0 -8 11'),
  sign('M-3 -9L13 0L-3 9z'),
]

export const submersiblePump: Figure = (sheet) => [
  nozzles(sheet, 26, 'top'),
  shell(box(-13, 22, 13, 39, 2)),
  line(...[-7.5, -2.5, 2.5, 7.5].map((x) => `M${x} 29V35`)),
  body('M-16 25V-20Q-16 -30 -6 -30H6Q16 -30 16 -20V25z'),
  sign('M-9 -2L0 -19L9 -2z'),
  mark('M-16 6H16M-8 12V19M0 12V19M8 12V19'),
  sheet.state === 'on' && line('M-20 -14V10M-23.5 -8V4M20 -14V10M23.5 -8V4'),
]

export const compressor: Figure = (sheet) => [...casing(sheet), sign('M-12 -13L14 -5V5L-12 13z')]

const blade = (angle: number): string =>
  `M0 0C${polar(14, angle - 55)} ${polar(21, angle - 22)} ${polar(18, angle + 8)}` +
  `C${polar(17, angle + 32)} ${polar(9, angle + 22)} 0 0z`

export const fan: Figure = (sheet) => [
  ...casing(sheet),
  sign(...[0, 120, 240].map(blade)),
  shell(circle(0, 0, 3)),
]

const vane = (angle: number): string =>
  `M${polar(5, angle)}Q${polar(14, angle)} ${polar(17, angle + 40)}`

export const blower: Figure = (sheet) => [
  ...casing(sheet),
  mark(...spread(0, 315, 45).map(vane)),
  sign(circle(0, 0, 5)),
]

export const motor: Figure = ({ x, state }) => [
  shell(box(14, -3, x, 3), box(-31, -11, -20, 11, 3)),
  shell(box(-11, -22, 3, -14, 1.5), 'M-17 15L-21 23H13L9 15z'),
  body(box(-25, -17, 17, 17, 5)),
  mark('M-19 -10V10M11 -10V10'),
  letter('M', -4, 0),
  state === 'on' &&
    line('M21 -7Q23 -12 21 -16M26 -7Q27.5 -10 26 -13M21 7Q23 12 21 16M26 7Q27.5 10 26 13'),
]

export const mixer: Figure = ({ y, state }) => {
  const hub = y - 13
  const paddle = (way: number): string =>
    `M0 ${hub}C${way * 8} ${hub - 9} ${way * 22} ${hub - 9} ${way * 22} ${hub}S${way * 8} ${hub + 9} 0 ${hub}z`
  return [
    shell(box(-2, 28 - y, 2, hub)),
    shell(box(-8, 24 - y, 8, 32 - y, 1.5)),
    body(box(-13, -y, 13, 26 - y, 4), paddle(-1), paddle(1)),
    shell(circle(0, hub, 3)),
    letter('M', 0, 13 - y),
    state === 'on' &&
      line(
        `M-18 ${y - 3}Q0 ${y + 2} 18 ${y - 3}`,
        ...[-1, 1].map(
          (way) => `M${way * 18} ${hub - 11}Q${way * 13} ${hub - 14} ${way * 7} ${hub - 14}`,
        ),
      ),
  ]
}
