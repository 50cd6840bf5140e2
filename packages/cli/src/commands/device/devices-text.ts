import type { Device } from '@velin/sdk'
import { namesText } from '@velin/sdk/internal'
import type { Context } from '../../framework/context.ts'
import { deviceKind } from '../../framework/find.ts'

const namedInFull = 12

/** Devices in a sentence. Many are counted, and named in brief unless `--full` is given. */
export function devicesText({ output }: Context, devices: Device[]): string {
  const names = devices.map(deviceKind.nameOf)
  if (names.length <= namedInFull || output.isFull) return names.join(', ')
  return `${namesText(names)} (${names.length} devices)`
}
