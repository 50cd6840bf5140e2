import type { Device } from '@velin/sdk'
import { namesText } from '@velin/sdk/internal'
import type { Context } from '../../framework/context.ts'
import { deviceKind } from '../../framework/find.ts'

const namedInFull = 12

/** Names in a sentence. Many are counted, and named in brief. */
export function namesInBrief(names: string[]): string {
  if (names.length <= namedInFull) return names.join(', ')
  return `${namesText(names)} (${names.length} devices)`
}

/** Devices in a sentence, in brief unless `--full` is given. */
export function devicesText({ output }: Context, devices: Device[]): string {
  const names = devices.map(deviceKind.nameOf)
  return output.isFull ? names.join(', ') : namesInBrief(names)
}
