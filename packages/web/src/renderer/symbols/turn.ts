import { type Box, portsOf, type Side, type SymbolElement } from '@velin/sdk/internal'

/** How a symbol stands. */
export type Pose = Pick<SymbolElement, 'rotation' | 'flipped'>

/** Its quarter turns clockwise, from 0 to 3. */
export const quartersOf = ({ rotation = 0 }: Pose): number =>
  ((Math.round(rotation / 90) % 4) + 4) % 4

export const isSideways = (pose: Pose): boolean => quartersOf(pose) % 2 === 1

/** Where a box around the centre lies once the symbol is flipped and turned. */
export function posedBox(box: Box, pose: Pose): Box {
  let posed = pose.flipped ? { ...box, x: -box.x - box.width } : box
  for (let turns = quartersOf(pose); turns > 0; turns--) {
    const { x, y, width, height } = posed
    posed = { x: -y - height, y: x, width: height, height: width }
  }
  return posed
}

/** The SVG transform that poses a drawing, and the one that sets a part of it upright again. */
export function transformsOf(pose: Pose): { posed?: string; upright: string } {
  const degrees = quartersOf(pose) * 90
  if (degrees === 0 && !pose.flipped) return { upright: '' }
  const mirror = pose.flipped ? 'scale(-1 1)' : ''
  return { posed: `rotate(${degrees})${mirror}`, upright: `${mirror}rotate(${-degrees})` }
}

const captionSides = ['bottom', 'right', 'top', 'left'] as const

/** Where a symbol's text stands: as it says, or else where no pipe is expected. */
export function captionSide(element: SymbolElement): Side {
  if (element.caption) return element.caption
  const taken = portsOf({ id: '', kind: 'symbol', element })
  return captionSides.find((side) => !taken.includes(side)) ?? 'bottom'
}
