import { type ActiveAlarm, nameKey, splitVariableName } from '@velin/sdk'
import { boxOf, type Item } from '@velin/sdk/internal'
import { awaitsAcknowledgement, isPutAside, rankOf } from '../../live/attention.ts'
import { isCommand, subjectsOf } from '../../renderer/links/presses.ts'

function objectKeyOf(variable: string): string {
  const { module, object } = splitVariableName(variable)
  return nameKey(`${module}.${object}`)
}

/** The commands among `items` that write to an element's objects or are in its group, from the top. */
export function commandsFor(subject: Item, items: readonly Item[]): Item[] {
  const objects = new Set(subjectsOf(subject).map(objectKeyOf))
  const { group } = subject.element
  const belongs = ({ element }: Item): boolean =>
    !!element.variable &&
    (objects.has(objectKeyOf(element.variable)) || (!!group && element.group === group))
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
