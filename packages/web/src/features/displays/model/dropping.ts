import {
  type DeviceVariable,
  type DisplayElement,
  type Fitting,
  fullVariableName,
  nameKey,
  splitVariableName,
} from '@velin/sdk'
import {
  elementRules,
  fullOperandOf,
  generalDisplay,
  hasEnds,
  type Item,
  isFault,
  type Naming,
  withVariables,
} from '@velin/sdk/internal'

type Dropped = Pick<DeviceVariable, 'variable' | 'type'> &
  Partial<Pick<DeviceVariable, 'alarm' | 'inverse'>>

const hasKey = ({ kind }: Item, key: string): boolean => key in elementRules[kind].keys

/**
 * A variable of one of a pattern's devices, as that of each. Its descriptions become captions, so
 * they must not name this one: "Overflow at Station 1" would stand on all forty.
 */
export function generalVariable(row: DeviceVariable, device: Naming): DeviceVariable {
  const { shortname, longname, location, labels = {} } = device
  const names = [longname, location, shortname, ...Object.values(labels)].filter(Boolean)
  function general(title: string): string {
    const titles = names.map((name) => generalDisplay({ title, elements: {} }, name).title)
    return titles.find((one) => one !== title) ?? title
  }
  return {
    ...row,
    variable: fullVariableName('{device}', splitVariableName(row.variable).name),
    description: general(row.description),
    userDescription: general(row.userDescription),
  }
}

/** Whether it draws a list of trends, to which a dropped variable is added. */
export const listsTrends = (item: Item): boolean => hasKey(item, 'preset')

/** Whether a variable that is dropped on it is bound to it. A panel or a label is only its ground. */
export function takesVariable(item: Item): boolean {
  return !item.element.locked && (elementRules[item.kind].showsValue || listsTrends(item))
}

/** A pump that ran on its fault would look well exactly when it is not. */
export const becomesFault = (item: Item, row: Dropped): boolean =>
  hasKey(item, 'faultWhen') && isFault(row)

function withFault({ element: { faultWhen } }: Item, row: Dropped): DisplayElement {
  const fault = (row.alarm && row.inverse ? '!' : '') + fullOperandOf(row.variable)
  const others = typeof faultWhen === 'string' && faultWhen.trim() ? [faultWhen.trim()] : []
  const isThere = others[0]?.split('||').some((part) => nameKey(part.trim()) === nameKey(fault))
  return isThere ? {} : { faultWhen: [...others, fault].join(' || ') }
}

/**
 * The patch that binds an element to a dropped variable. What else it read of the equipment that
 * it showed before, it reads of the new one, so a copied pump does not keep its twin's fault.
 * `placeholder` is the text that a new element of its kind has.
 */
export function bindingOf(
  item: Item,
  row: Dropped,
  { fitting, placeholder }: { fitting: Fitting; placeholder?: string },
): DisplayElement {
  const { element, kind } = item
  const { variable } = row
  if (listsTrends(item)) {
    return { preset: undefined, variables: [...new Set([...(element.variables ?? []), variable])] }
  }
  if (becomesFault(item, row)) return withFault(item, row)
  const [was, now] = [splitVariableName(element.variable ?? ''), splitVariableName(variable)]
  const moved = withVariables(item, (name) => {
    const { module, object, variable: member } = splitVariableName(name)
    const isOwn = nameKey(`${module}.${object}`) === nameKey(`${was.module}.${was.object}`)
    return isOwn ? `${now.module}.${now.object}.${member}` : name
  })
  const patch: DisplayElement = { ...moved, variable }
  // These would go on deciding in the variable's place, or describe the one before it.
  const isOtherMeasure = element.variable && nameKey(was.variable) !== nameKey(now.variable)
  if (isOtherMeasure || !element.variable) patch.runningWhen = undefined
  if (isOtherMeasure) Object.assign(patch, { unit: undefined, states: undefined })
  patch.flowWhen = undefined
  if (fitting.kind === kind) {
    for (const key of ['runningWhen', 'faultWhen', 'states']) patch[key] ??= fitting.element[key]
    patch.min ??= fitting.element.min
    patch.max ??= fitting.element.max
  }
  const isNamed = element.text && element.text !== placeholder && element.text !== was.object
  if (!isNamed && !hasEnds(item) && !elementRules[kind].offers) {
    patch.text = hasKey(item, 'symbol') && fitting.kind !== kind ? now.object : fitting.element.text
  }
  const entries = Object.entries(patch).filter(([key, value]) => value !== element[key])
  return Object.fromEntries(entries)
}
