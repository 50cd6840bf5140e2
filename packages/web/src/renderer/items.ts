import {
  checkElements,
  type DisplayElement,
  type DisplayElements,
  type ElementKind,
  elementKinds,
} from '@velin/sdk'
import { isJsonObject, type KindedElement } from '@velin/sdk/internal'

/** An element with a key that stays the same while it is edited. */
export interface Item extends KindedElement {
  key: number
}

/** A value of the wrong type is converted where that loses nothing, and else left out. */
function mend(kind: ElementKind, element: Record<string, unknown>): DisplayElement {
  const isSound = (part: object): boolean => checkElements({ [kind]: [part] }).length === 0
  const entries = Object.entries(element).flatMap(([key, value]) => {
    const isNumeral = typeof value === 'string' && value.trim() && Number.isFinite(Number(value))
    const readings = [value]
    if (isNumeral) readings.push(Number(value))
    if (typeof value === 'number') readings.push(String(value))
    const sound = readings.filter((reading) => isSound({ [key]: reading }))
    return sound.length > 0 ? [[key, sound[0]]] : []
  })
  return Object.fromEntries(entries)
}

/** A display's elements in drawing order. Another server may hold faulty ones, which are mended. */
export function itemsOf(elements: DisplayElements): Item[] {
  const isFaulty = checkElements(elements).length > 0
  let key = 0
  return elementKinds.flatMap((kind) => {
    const list = elements[kind]
    const objects = Array.isArray(list) ? list.filter(isJsonObject) : []
    return objects.map((element) => ({
      key: key++,
      kind,
      element: isFaulty ? mend(kind, element) : element,
    }))
  })
}
