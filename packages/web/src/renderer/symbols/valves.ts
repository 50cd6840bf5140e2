import {
  body,
  bold,
  box,
  circle,
  type Figure,
  face,
  idle,
  letter,
  line,
  mark,
  nozzles,
  type Part,
  polar,
  type Sheet,
  shell,
  sign,
  solid,
} from './parts.ts'

const inlet = (r: number): string => `M0 0L${-r} -12V12z`
const outlet = (r: number): string => `M0 0L${r} -12V12z`
const branch = (r: number): string => `M0 0L-12 ${r}H12z`

/** Beside the fill, an open valve has a line along the flow, and a closed one a bar across it. */
function seat(sheet: Sheet, r: number): (Part | false)[] {
  return [
    nozzles(sheet, r, 'left', 'right'),
    body(inlet(r), outlet(r)),
    sheet.state === 'on' && mark(`M${4 - r} 0H-7M7 0H${r - 4}`),
    sheet.state === 'off' && solid(box(-1.5, -11, 1.5, 13)),
  ]
}

/** A slim scale that is filled as far as the valve is open. */
function travel({ position }: Sheet, top: number, left = -20, right = 20): Part[] {
  if (position === undefined) return []
  const track = face(box(left, top, right, top + 5))
  return position > 0
    ? [track, solid(box(left, top, left + (right - left) * position, top + 5))]
    : [track]
}

const diaphragm = 'M-14 -19C-14 -34 14 -34 14 -19z'

export const valve: Figure = (sheet) => [
  line('M0 0V-18'),
  shell(box(-9, -21, 9, -17, 2)),
  ...seat(sheet, 18),
]

export const motorValve: Figure = (sheet) => [
  line('M0 0V-14'),
  body(box(-10, -31, 10, -14, 3)),
  letter('M', 0, -22.5),
  ...seat(sheet, 22),
]

export const controlValve: Figure = (sheet) => [
  line('M0 0V-19'),
  body(diaphragm),
  ...seat(sheet, 22),
  ...travel(sheet, 20),
]

/** At 100 % it leads from the left to the right, and at 0 % from the bottom to the right. */
export const threeWayValve: Figure = (sheet) => {
  const { state, position = 1 } = sheet
  const isKnown = state === 'on'
  const [isStraight, isBranched] = [position > 0, position < 1]
  const way = (isOpen: boolean): typeof body => (isOpen || !isKnown ? body : idle)
  return [
    line('M0 0V-19'),
    shell(diaphragm),
    nozzles(sheet, 22, 'left', 'right', 'bottom'),
    way(isStraight)(inlet(22)),
    way(isBranched)(branch(22)),
    body(outlet(22)),
    isKnown && mark('M7 0H18', isStraight ? 'M-18 0H-7' : '', isBranched ? 'M0 7V18' : ''),
  ]
}

export const checkValve: Figure = (sheet) => [
  nozzles(sheet, 14, 'left', 'right'),
  body('M-15 -12L13 0L-15 12z'),
  bold('M14 -12V12'),
  sheet.state === 'on' && mark('M-11 0H3'),
  sheet.state === 'off' && solid(box(-9, -5, -6, 5)),
]

export const reliefValve: Figure = (sheet) => [
  line('M0 0V-8L-7 -11L7 -15.5L-7 -20L7 -24.5L0 -27V-30M-7 -30H7'),
  nozzles(sheet, 22, 'right', 'bottom'),
  body(outlet(22), branch(22)),
  sheet.state === 'on' && mark('M0 18V7M7 0H18'),
  sheet.state === 'off' && solid(box(-11, 5, 7, 8)),
]

export const damper: Figure = (sheet) => {
  const { state, position = state === 'on' ? 1 : state === 'off' ? 0 : 0.5 } = sheet
  const angle = 90 * position
  return [
    nozzles(sheet, 22, 'left', 'right'),
    body(box(-23, -19, 23, 19, 2)),
    state !== 'unknown' &&
      sign(
        `M${polar(17, angle)}L${polar(2.5, angle + 90)}L${polar(17, angle + 180)}L${polar(2.5, angle + 270)}z`,
      ),
    shell(circle(0, 0, 3.5)),
  ]
}
