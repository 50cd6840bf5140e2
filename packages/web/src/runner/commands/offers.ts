import { type DisplayElement, nameKey } from '@velin/sdk'
import type { Item } from '@velin/sdk/internal'
import { conditionOf, isUnbound, type Plant } from '../../renderer/condition.ts'
import { isCommand } from '../../renderer/links/presses.ts'
import { captionOf } from '../../renderer/value-text.ts'

/** Whether an element is a command that the picture lets a user press. */
export function isOffered(item: Item, plant: Plant): boolean {
  if (!isCommand(item) || !item.element.variable) return false
  return !isUnbound(item, plant) && !conditionOf(item, plant).hidden
}

/** The captions that commands of different variables share. In a list, no place tells those apart. */
export function ambiguousCaptions(commands: readonly Item[]): Set<string> {
  const firsts = new Map<string, string>()
  const shared = new Set<string>()
  for (const { element } of commands) {
    const [caption, variable] = [captionOf(element), nameKey(element.variable ?? '')]
    if (!firsts.has(caption)) firsts.set(caption, variable)
    if (caption && firsts.get(caption) !== variable) shared.add(caption)
  }
  return shared
}

const writeOf = ({ variable = '', value, min, max }: DisplayElement): string =>
  JSON.stringify([nameKey(variable), value, min, max])

/** Whether a display has stopped offering what a dialog was opened to write. */
export function isWithdrawn(
  command: DisplayElement,
  items: readonly Item[],
  plant: Plant,
): boolean {
  const write = writeOf(command)
  return !items.some(
    (item) => isCommand(item) && writeOf(item.element) === write && isOffered(item, plant),
  )
}
