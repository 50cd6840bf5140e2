import { type Device, parseSelector, type Selector, selectDevices } from '@velin/sdk'
import { unknownInSelector } from '@velin/sdk/internal'
import { excludeOption } from './choose.ts'
import type { Context } from './context.ts'
import { CommandError } from './exit.ts'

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

/**
 * The devices that a selector chooses, which must be at least one. A command that changes them
 * `isStrict`, and stops at a key or a value that no device has.
 */
export async function withLabelsOf(
  context: Context,
  devices: Device[],
  chosenBy: Selector | undefined,
  { isStrict = false } = {},
): Promise<Device[]> {
  if (!chosenBy) return devices
  await context.require('labels', 'choose devices by their labels')
  const chosen = selectDevices(chosenBy, devices)
  // With a typo, `kind!=wel` chooses more than was meant.
  for (const unknown of unknownInSelector(chosenBy, devices)) {
    if (isStrict) throw new CommandError(unknown, { hint: 'leave it out of the selector' })
    context.output.warn(unknown)
  }
  return chosen
}
