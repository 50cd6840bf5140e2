import { type Device, nameKey, parseSelector, type Selector, selects } from '@velin/sdk'
import { aboutSelectors, closestName, formatSelector, unknownInSelector } from '@velin/sdk/internal'
import { excludeOption } from './choose.ts'
import type { Context } from './context.ts'
import { CommandError } from './exit.ts'
import { perhaps, UnknownName } from './unknown-name.ts'

/** An empty one is mostly a shell's variable that is not set, and would choose every device. */
function selector(text: string): Selector {
  if (text.trim() === '') throw new Error('Use a selector such as district=East,kind!=well.')
  return parseSelector(text)
}

export const selectorOption = {
  selector: {
    short: 'l',
    value: 'SELECTOR',
    parse: selector,
    description: 'Only devices with these labels, as district=East,kind!=well',
  },
} as const

/** What every command takes that lists or changes many devices, or what is in them. */
export const narrowOptions = { ...selectorOption, ...excludeOption } as const

/** A selector's key or value that no device has, with what was probably meant. */
function unknownLabels(chosenBy: Selector, devices: Device[]) {
  const keys = devices.flatMap(({ labels = {} }) => Object.keys(labels))
  return chosenBy.flatMap(({ key, values, isNegated }) =>
    (values.length > 0 ? values : [undefined]).flatMap((value) => {
      const term = { key, values: value === undefined ? [] : [value], isNegated: false }
      const [fault] = unknownInSelector([term], devices)
      if (!fault) return []
      const own = devices.flatMap(({ labels = {} }) =>
        Object.entries(labels).flatMap(([one, text]) =>
          nameKey(one) === nameKey(key) ? text : [],
        ),
      )
      const nearest = own.length > 0 ? closestName(value ?? '', own) : closestName(key, keys)
      return { label: formatSelector([term]), fault, nearest, isNegated }
    }),
  )
}

/**
 * Refuses a selector that chooses no device, and a label that none ever had where that would hide
 * some. A command that changes them `isStrict`, and stops at any key or value that no device has.
 * It gives what is only worth a warning.
 */
export async function assertLabelsKnown(
  context: Context,
  devices: Device[],
  chosenBy: Selector,
  { isStrict = false } = {},
): Promise<Set<string>> {
  const unknown = unknownLabels(chosenBy, devices)
  if (!devices.some(({ labels }) => selects(chosenBy, labels))) {
    const selector = formatSelector(chosenBy)
    const [first] = unknown
    if (!first) throw new CommandError(aboutSelectors.noMatch({ selector }), { code: 'not-found' })
    const fault = aboutSelectors.noMatchSince({ selector, cause: first.fault })
    throw new UnknownName(fault, { kind: 'label', name: first.label }, first)
  }
  const warnings = new Set<string>()
  for (const { label, fault, nearest, isNegated } of unknown) {
    const [message, hint] = [perhaps(fault, nearest), 'leave it out of the selector']
    // With a typo, `kind!=wel` chooses more than was meant, and `kind=pump|wel` less.
    if (isStrict) throw new CommandError(message, { hint })
    if (!isNegated && (await neverHad(context, label))) {
      throw new CommandError(message, { code: 'not-found', hint })
    }
    warnings.add(message)
  }
  return warnings
}

/** The devices that a selector chooses, which must be at least one. */
export async function withLabelsOf(
  context: Context,
  devices: Device[],
  chosenBy: Selector | undefined,
  terms?: { isStrict?: boolean },
): Promise<Device[]> {
  if (!chosenBy) return devices
  await context.require('labels', 'choose devices by their labels')
  for (const warning of await assertLabelsKnown(context, devices, chosenBy, terms)) {
    context.output.warn(warning)
  }
  return devices.filter(({ labels }) => selects(chosenBy, labels))
}

/** Of several projects, another may have it. An older server cannot tell. */
async function neverHad({ opened }: Context, label: string): Promise<boolean> {
  if (!opened || !(await opened.client.supports('names.lookUp'))) return false
  const [finding] = await opened.client.names.lookUp({ kind: 'label', names: [label] })
  return finding?.isPresent === false && finding.former.length === 0
}
