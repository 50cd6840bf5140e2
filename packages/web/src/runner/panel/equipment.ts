import { type ActiveAlarm, nameKey, splitVariableName } from '@velin/sdk'
import { boxOf, type Item } from '@velin/sdk/internal'
import { awaitsAcknowledgement, isPutAside, rankOf } from '../../live/attention.ts'
import { isCommand, subjectsOf } from '../../renderer/links/presses.ts'

function objectKeyOf(variable: string): string {
  const { module, object } = splitVariableName(variable)
  return nameKey(`${module}.${object}`)
}

/**
 * The object that an element stands for. An expression may read a neighbour's state as well, so it
 * tells only for an element with no variable, and only if it reads one object.
 */
function equipmentOf({ kind, element }: Item): string | undefined {
  if (element.variable) return objectKeyOf(element.variable)
  const telling = element.runningWhen ? { runningWhen: element.runningWhen } : element
  const objects = new Set(subjectsOf({ kind, element: telling }).map(objectKeyOf))
  return objects.size === 1 ? [...objects][0] : undefined
}

/** The commands among `items` that write to an element's object or are in its group, from the top. */
export function commandsFor(subject: Item, items: readonly Item[]): Item[] {
  const object = equipmentOf(subject)
  const { group } = subject.element
  // Where one object holds the variables of two pumps, only their groups tell the commands apart.
  const isNeighbour = (item: Item): boolean =>
    item.kind === subject.kind && equipmentOf(item) === object
  const taken = new Set(group ? items.filter(isNeighbour).map(({ element }) => element.group) : [])
  function belongs({ element }: Item): boolean {
    if (!element.variable) return false
    if (group && element.group === group) return true
    return objectKeyOf(element.variable) === object && !(element.group && taken.has(element.group))
  }
  return items
    .filter((item) => isCommand(item) && belongs(item))
    .sort((a, b) => boxOf(a).y - boxOf(b).y || boxOf(a).x - boxOf(b).x)
}

/** The alarms of an element's objects, and its devices' own, which say why a value is old. */
export function alarmsFor(subject: Item, alarms: readonly ActiveAlarm[]): ActiveAlarm[] {
  const variables = subjectsOf(subject)
  const objects = new Set(variables.map(objectKeyOf))
  const devices = new Set(variables.map((name) => nameKey(splitVariableName(name).module)))
  const urgency = (alarm: ActiveAlarm): number =>
    isPutAside(alarm) ? 2 : awaitsAcknowledgement(alarm) ? 0 : 1
  return alarms
    .filter(({ variable, device }) =>
      variable ? objects.has(objectKeyOf(variable)) : devices.has(nameKey(device)),
    )
    .sort((a, b) => urgency(a) - urgency(b) || rankOf(a) - rankOf(b))
}
