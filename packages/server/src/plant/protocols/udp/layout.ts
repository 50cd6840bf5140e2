import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { type DataType, nameKey, offsetsOf, sizeOfType, type Variable } from '@velin/sdk'
import { firstWhere, Image, type Stamp } from './image.ts'

/** The names and types of a device's variables, in the order sent. */
export type Layout = readonly Pick<Variable, 'name' | 'type'>[]

export function packLayout(layout: Layout): Buffer {
  const pairs = layout.map(({ name, type }) => [name, type])
  return deflateRawSync(JSON.stringify(pairs), { level: 1 })
}

export function unpackLayout(packed: Uint8Array): Layout {
  const pairs: [string, DataType][] = JSON.parse(inflateRawSync(packed).toString())
  return pairs.map(([name, type]) => ({ name, type }))
}

/** Where a variable's bytes lie in an image. */
export interface Place {
  offset: number
  type: DataType
}

/**
 * Where each of the wanted variables lies in an image of some layout. They are matched by name, as
 * the image may still have the layout from before an upload.
 */
export function placesIn(layout: Layout, wanted: Layout): (Place | undefined)[] {
  const offsets = offsetsOf(layout)
  const places = layout.map(({ type }, index) => ({ offset: offsets[index] ?? 0, type }))
  if (layout === wanted) return places
  const byName = new Map(layout.map(({ name }, index) => [nameKey(name), places[index]]))
  return wanted.map(({ name }) => byName.get(nameKey(name)))
}

/** Why a slice cannot be part of an image with these offsets, if it cannot. */
export function sliceFault(offsets: Uint32Array, from: number, to: number): string | undefined {
  const size = offsets[offsets.length - 1] ?? 0
  if (from === 0 && to === size) return undefined
  const slice = `The slice of ${to - from} bytes at offset ${from}`
  if (to > size) return `${slice} is outside the image of ${size} bytes`
  const isBoundary = (at: number): boolean =>
    offsets[firstWhere(offsets, (one) => one >= at)] === at
  return isBoundary(from) && isBoundary(to) ? undefined : `${slice} cuts through a variable`
}

/** An image in a new layout, with the values of the variables that keep their name and type. */
export function carryOver(image: Image, from: Layout, to: Layout, latest: Stamp): Image {
  const offsets = offsetsOf(to)
  const carried = Image.blank(offsets[to.length] ?? 0, latest)
  for (const [index, place] of placesIn(from, to).entries()) {
    const arrival = place && image.arrivalAt(place.offset)
    if (!arrival || place.type !== to[index]?.type) continue
    const bytes = image.bytes.subarray(place.offset, place.offset + sizeOfType(place.type))
    carried.put(offsets[index] ?? 0, bytes, { ...arrival, ...latest })
  }
  return carried
}

/** The layouts that a device may send, oldest first: the one last heard, and any that came after. */
export function acceptedLayouts<Row extends { etalon: number; position: number }>(
  layouts: readonly Row[],
  heard: number | undefined,
): Row[] {
  const from = layouts.find(({ etalon }) => etalon === heard)?.position ?? 0
  return layouts.filter(({ position }) => position >= from).sort((a, b) => a.position - b.position)
}
