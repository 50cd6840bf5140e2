import { randomUUID } from 'node:crypto'
import {
  type Command,
  type CommandResult,
  isComputed,
  nameKey,
  type RawValue,
  splitVariableName,
} from '@velin/sdk'
import {
  aboutDevices,
  aboutPlant,
  aboutScales,
  type DeviceRecord,
  errorOf,
  modbusTargetOf,
  notAvailableTest,
  peerOf,
  protocolOf,
  Scale,
  withKey,
  writtenText,
} from '@velin/sdk/internal'
import { allowedAddressOf } from '../../projects/addresses.ts'
import type { Write } from '../protocols/protocol.ts'
import { protocols } from '../protocols/protocols.ts'
import type { Scope } from '../scope.ts'
import { listIdOf } from '../values/variable-list.ts'
import { assertInTime, commandLife, noAnswer } from './command-stamp.ts'

/** A shown value for a variable, by its full name, or the shortname of a device to save to flash. */
export type ShownCommand = { stamp: string } & (
  | { variable: string; value: number | string | boolean }
  | { saveToFlash: string }
)

/** How long the active server has to end a write that it has begun. */
function writeTimeOf(device: DeviceRecord): number {
  return Math.max(6000, (modbusTargetOf(device)?.answerTimeout ?? 0) * 1000 + 1500)
}

/** Has a write carried out over the connection that the device's protocol keeps. */
async function askActiveServer(
  { events, project, storage }: Scope,
  device: DeviceRecord,
  stamp: string,
  { index, raw }: Write,
): Promise<CommandResult> {
  const peer = peerOf(device)
  if (peer) await allowedAddressOf({ storage }, project.id, peer.host)
  const id = randomUUID()
  let stopListening = (): void => {}
  let timer: NodeJS.Timeout | undefined
  const answered = new Promise<CommandResult>((resolve) => {
    stopListening = events.on('writeAnswered', ({ id: answeredId, result, messageKey }) => {
      if (answeredId === id) resolve({ ...result, message: withKey(result.message, messageKey) })
    })
    timer = setTimeout(resolve, commandLife + writeTimeOf(device), noAnswer)
  })
  await events.publish('writeRequested', {
    id,
    projectId: project.id,
    deviceId: device.id,
    listId: listIdOf(device.variables),
    variable: index,
    raw: typeof raw === 'bigint' ? { digits: String(raw) } : raw,
    stamp,
  })
  const result = await answered
  stopListening()
  clearTimeout(timer)
  return result
}

/** The variable of a full name, with its device and its place there. */
export async function targetOf(
  project: Scope['project'],
  fullName: string,
): Promise<Omit<Write, 'raw'> & { device: DeviceRecord }> {
  const { module, name } = splitVariableName(fullName)
  const device = await project.named('device', module)
  const index = device.variables.findIndex((each) => nameKey(each.name) === nameKey(name))
  const variable = device.variables[index]
  if (!variable) throw errorOf('not-found', aboutDevices.noVariable({ name: fullName }))
  return { device, index, variable }
}

/** The raw value of a command, unless the variable cannot take it. */
function rawValueOf(variable: Write['variable'], name: string, value: Command['value']): RawValue {
  if (isComputed(variable)) {
    throw errorOf('invalid', aboutScales.computedIsReadOnly({ variable: name }))
  }
  const raw = new Scale(variable).raw(value, variable.type)
  if (!notAvailableTest(variable)?.(raw)) return raw
  throw errorOf('invalid', aboutScales.meansNoValue({ value: writtenText(value), variable: name }))
}

/**
 * Sends a command once, while its stamp is young, and says what came of it. When nothing could be
 * sent, it throws. Whether the caller may send it, and the audit trail, are left to the caller.
 */
export async function sendCommand(scope: Scope, command: ShownCommand): Promise<CommandResult> {
  const { stamp } = command
  assertInTime(stamp, scope.settings.instance)
  if ('saveToFlash' in command) {
    const device = await scope.project.named('device', command.saveToFlash)
    const { name, savesToFlash } = protocolOf(device)
    const { send } = protocols[name]
    if (send && savesToFlash(device)) return send(scope, device, { stamp })
    throw errorOf('conflict', aboutPlant.noFlash({ name: device.shortname }))
  }
  const { device, index, variable } = await targetOf(scope.project, command.variable)
  const write = { index, variable, raw: rawValueOf(variable, command.variable, command.value) }
  const { send } = protocols[protocolOf(device).name]
  return send ? send(scope, device, { stamp, write }) : askActiveServer(scope, device, stamp, write)
}
