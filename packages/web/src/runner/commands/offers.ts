import { type DisplayElement, nameKey } from '@velin/sdk'
import type { Item } from '@velin/sdk/internal'
import { conditionOf, isUnbound, type Plant } from '../../renderer/condition.ts'
import { isCommand } from '../../renderer/links/presses.ts'

/** Whether an element is a command that the picture lets a user press. */
export function isOffered(item: Item, plant: Plant): boolean {
  if (!isCommand(item) || !item.element.variable) return false
  return !isUnbound(item, plant) && !conditionOf(item, plant).hidden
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
