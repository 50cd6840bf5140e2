import {
  body,
  box,
  circle,
  type Figure,
  face,
  line,
  mark,
  nozzles,
  polar,
  ripple,
  shell,
  sign,
  spread,
} from './parts.ts'

const flame =
  'M1 -16C3 -7 12 -4 12 6A12 12 0 0 1 -12 6C-12 1 -9 -2 -7 -5C-6 -2 -5 0 -3 0C-4 -6 -3 -12 1 -16z'

/** Wavy lines that rise from a height. */
const wisps = (places: number[], from: number): string =>
  places.map((x) => `M${x} ${from}q-3 -2.5 0 -5t0 -5`).join('')

export const boiler: Figure = (sheet) => [
  nozzles(sheet, 28, 'left', 'right', 'top', 'bottom'),
  shell(box(15, -60, 26, -44), box(13, -63, 28, -59), box(-28, 50, -16, 58), box(16, 50, 28, 58)),
  body(box(-32, -50, 32, 53, 7)),
  mark('M-19 -38H15a4.5 4.5 0 0 1 0 9H-15a4.5 4.5 0 0 0 0 9H19M-32 -10H32M-16 44H16'),
  { ...sign(flame), at: [0, 20] },
  sheet.state === 'on' && mark(wisps([-21, 21], 22)),
]

export const heater: Figure = (sheet) => [
  nozzles(sheet, 20, 'left', 'right'),
  body(box(-23, -23, 23, 23, 4)),
  mark('M-17 8H-13L-10 1L-5 15L0 1L5 15L10 1L13 8H17'),
  sheet.state === 'on' && mark(wisps([-9, 0, 9], -6)),
]

export const exchanger: Figure = (sheet) => [
  nozzles(sheet, 20, 'left', 'right', 'top', 'bottom'),
  body(circle(0, 0, 23)),
  mark('M-23 0H-14L-7 -9L7 9L14 0H23'),
  sheet.state === 'on' && mark(ripple(3, -14), ripple(-3, 14)),
]

const snowflake = [0, 60, 120, 180, 240, 300]
  .map((at) => `M0 0L${polar(16, at)}M${polar(15, at - 17)}L${polar(10, at)}L${polar(15, at + 17)}`)
  .join('')

export const chiller: Figure = (sheet) => [
  nozzles(sheet, 20, 'left', 'right', 'top', 'bottom'),
  shell(box(-34, 26, -20, 35), box(20, 26, 34, 35)),
  body(box(-40, -30, 40, 30, 4)),
  { ...mark(snowflake), at: [-16, 0] },
  mark(
    'M8 -30V30',
    ...spread(-18, 18, 9).map((y) => (sheet.state === 'on' ? ripple(24, y) : `M15 ${y}H33`)),
  ),
]

export const coolingTower: Figure = (sheet) => [
  nozzles(sheet, 24, 'left', 'right', 'bottom'),
  body('M-26 -48H26C22 -20 30 14 41 44H-41C-30 14 -22 -20 -26 -48z'),
  face(box(-44, 44, 44, 56, 2)),
  line('M-36 50q4.5 -4 9 0t9 0t9 0t9 0t9 0t9 0t9 0t9 0'),
  sign('M0 -35C-6 -42 -18 -42 -18 -35S-6 -28 0 -35C6 -42 18 -42 18 -35S6 -28 0 -35z'),
  mark('M-29 0H29', ...[-16, 0, 16].map((x) => `M${x} 5v6M${x - 3} 5l-3 5M${x + 3} 5l3 5`)),
  mark(...spread(-26, 22, 8).map((x) => `M${x} 37l4 -10`)),
  sheet.state === 'on' && line(wisps([-12, 0, 12], -52)),
]
