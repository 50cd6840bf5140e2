import type { Device, Selector, VelinClient } from '@velin/sdk'
import { chooseFrom } from '@velin/sdk/internal'
import { namesOne, pickMatching } from '../../framework/choose.ts'
import type { Context } from '../../framework/context.ts'
import { UsageError } from '../../framework/exit.ts'
import { deviceKind } from '../../framework/find.ts'
import { withLabelsOf } from '../../framework/selector.ts'

export const devicesArgument = {
  device: {
    description: 'An id, or a shortname in which * and ? match',
    many: true,
    optional: true,
  },
} as const

/** What `devicesArgument` and `narrowOptions` give. */
export interface DevicesInput {
  device: string[]
  selector?: Selector | undefined
  exclude?: string[]
}

/** The devices that a command lists. With no name and no selector, that is all of them. */
export async function listedDevices(
  context: Context,
  client: VelinClient,
  { device: names, selector, exclude }: DevicesInput,
  options?: { isStrict: boolean },
): Promise<Device[]> {
  const devices = await client.devices.list()
  const labelled = await withLabelsOf(context, devices, selector, options)
  return chooseFrom(labelled, { names, exclude }, (name) => pickMatching(devices, name, deviceKind))
}

export function assertSomeGiven({ device, selector }: DevicesInput): void {
  if (device.length > 0 || selector) return
  throw new UsageError('No device is given.', "name one, or add -l SELECTOR, or '*' for all")
}

/** The devices that a command changes. They have to be named, or chosen by a selector. */
export function chooseDevices(
  context: Context,
  client: VelinClient,
  input: DevicesInput,
): Promise<Device[]> {
  assertSomeGiven(input)
  return listedDevices(context, client, input, { isStrict: true })
}

/** The device, if just one was named and in no other way. Its JSON is then one object. */
export function onlyNamed(input: DevicesInput, chosen: Device[]): Device | undefined {
  const choice = { names: input.device, exclude: input.exclude }
  return !input.selector && namesOne(choice, chosen, deviceKind.nameOf) ? chosen[0] : undefined
}
