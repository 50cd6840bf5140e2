import {
  body,
  box,
  type Figure,
  line,
  mark,
  nozzles,
  type Part,
  ripple,
  shell,
  spread,
} from './parts.ts'

/** The inside of a vessel. Its level runs from the bottom to the top that are given. */
function cavity(path: string, x: number, top: number, bottom: number): Part {
  return { ...body(path), holds: { x: -x, y: top, width: 2 * x, height: bottom - top } }
}

/** A cylinder with dished ends. */
function drum(x: number, top: number, bottom: number, dish: number): string {
  const end = (way: number): string => `a${x} ${dish} 0 0 1 ${2 * way * x} 0`
  return `M${-x} ${top + dish}${end(1)}V${bottom - dish}${end(-1)}z`
}

function legs(x: number, top: number, bottom: number): Part {
  const leg = (at: number): string =>
    `M${at - 2.5} ${top}V${bottom - 3}H${at - 6}V${bottom}H${at + 6}V${bottom - 3}H${at + 2.5}V${top}z`
  return shell(leg(-x), leg(x))
}

export const tank: Figure = ({ x, y }) => [
  shell(`M${-x} ${16 - y}L-8 ${3 - y}V${-y}H8V${3 - y}L${x} ${16 - y}z`),
  cavity(box(-x, 16 - y, x, y - 5), x, 16 - y, y - 5),
  shell(box(-x, y - 5, x, y)),
]

export const openTank: Figure = ({ x, y }) => [
  shell(`M${-x} ${-y}V${y}H${x}V${-y}H${x - 5}V${y - 5}H${5 - x}V${-y}z`),
  cavity(`M${5 - x} ${4 - y}V${y - 5}H${x - 5}V${4 - y}`, x - 5, 4 - y, y - 5),
]

export const well: Figure = ({ x, y }) => [
  shell(box(-x, 10 - y, 8 - x, y), box(x - 8, 10 - y, x, y), box(8 - x, y - 9, x - 8, y)),
  line(...spread(10 - y, y, 20).map((at) => `M${-x} ${at}h8M${x} ${at}h-8`)),
  line(...spread(15 - x, x - 15, 8).map((at, n) => `M${at} ${y - (n % 2 ? 3.5 : 5.5)}h0.1`)),
  shell(`M${-x} ${10 - y}V${4 - y}H-14V${-y}H14V${4 - y}H${x}V${10 - y}z`),
  cavity(box(8 - x, 10 - y, x - 8, y - 9), x - 8, 10 - y, y - 9),
]

export const vessel: Figure = ({ x, y, isUpright }) => {
  const dish = Math.min(x / 2, 28)
  return [
    isUpright && legs(x * 0.72, y - dish, y),
    shell(box(-5, y - 10, 5, y)),
    { ...cavity(drum(x, -y, y - 6, dish), x, -y, y - 6), tapers: true },
  ]
}

export const silo: Figure = ({ x, y, isUpright }) => {
  const knee = y - 56
  return [
    isUpright && legs(x - 7, knee, y),
    shell(box(-8, y - 10, 8, y), `M${-x} ${12 - y}L-10 ${-y}H10L${x} ${12 - y}z`),
    {
      tapers: true,
      ...cavity(`M${-x} ${12 - y}H${x}V${knee}L8 ${y - 8}H-8L${-x} ${knee}z`, x, 12 - y, y - 8),
    },
  ]
}

export const filter: Figure = (sheet) => [
  nozzles(sheet, 20, 'left', 'right', 'top', 'bottom'),
  body(drum(23, -32, 32, 11)),
  mark(...[-8, 0, 8].flatMap((y) => spread(-17, 13, 7.5).map((x) => `M${x} ${y}h4`))),
  mark('M-23 -15H23M-23 15H23'),
  sheet.state === 'on' && mark(ripple(0, -23), ripple(0, 23)),
]
