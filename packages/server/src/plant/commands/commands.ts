import { randomUUID } from 'node:crypto'
import {
  type CommandResult,
  commandAddress,
  type DeviceRecord,
  datagramKinds,
  encodeValue,
  etalonOf,
  nameKey,
  offsetsOf,
  type RawValue,
  rawValue,
  type StoredVariable,
  splitVariableName,
  VelinError,
} from '@velin/sdk'
import { allowedAddressOf } from '../../projects/addresses.ts'
import { noAnswer, sendDatagramCommand } from '../protocols/udp/command.ts'
import { signerOf } from '../protocols/udp/signing.ts'
import type { Scope } from '../scope.ts'
import { updateControls } from '../store/controls.ts'
import { openLive } from '../store/open.ts'
import { assertInTime, commandLife } from './command-stamp.ts'

/** A shown value for a variable, by its full name, or the shortname of a device to save to flash. */
export type Command = { stamp: string } & (
  | { variable: string; value: number | string | boolean }
  | { saveToFlash: string }
)

interface Write {
  index: number
  variable: StoredVariable
  raw: RawValue
}

/** How long the active server has to end a write that it has begun. */
const writeTime = 6000

async function writeThroughSource(
  { events, project }: Scope,
  device: DeviceRecord,
  stamp: string,
  write: Write,
): Promise<CommandResult> {
  const id = randomUUID()
  let stopListening = (): void => {}
  let timer: NodeJS.Timeout | undefined
  const answered = new Promise<CommandResult>((resolve) => {
    stopListening = events.on(
      'writeAnswered',
      (answer) => answer.id === id && resolve(answer.result),
    )
    timer = setTimeout(resolve, commandLife + writeTime, noAnswer)
  })
  await events.publish('writeRequested', {
    id,
    projectId: project.id,
    deviceId: device.id,
    etalon: etalonOf(device.variables),
    index: write.index,
    bytes: Buffer.from(encodeValue(write.raw, write.variable.type)).toString('hex'),
    stamp,
  })
  const result = await answered
  stopListening()
  clearTimeout(timer)
  return result
}

/** Without a write, it asks the device to save to flash. */
async function commandByDatagram(
  scope: Scope,
  device: DeviceRecord,
  stamp: string,
  write?: Write,
): Promise<CommandResult> {
  const { shortname, port } = device
  const db = await openLive(scope)
  // Never under the clock, so that a restored backup cannot make the numbers go back.
  const control = await updateControls(db, scope.project.id, device.id, ({ last_command }) => ({
    last_command: Math.max(last_command + 1, Math.floor(Date.now() / 1000)),
  }))
  const contact = await db
    .selectFrom('contacts')
    .select(['address', 'boot', 'little_endian'])
    .where('project_id', '=', scope.project.id)
    .where('device_id', '=', device.id)
    .executeTakeFirst()
  if (!device.ipAddress && !control.signing_key) {
    throw new VelinError(
      'conflict',
      `${shortname} takes no commands: it needs a static IP or a key.`,
    )
  }
  const host = device.ipAddress || contact?.address
  if (!host)
    throw new VelinError('conflict', `${shortname} has not been heard, so its address is unknown.`)
  if (port === 0) throw new VelinError('conflict', `${shortname} takes no commands: its port is 0.`)
  const address = await allowedAddressOf(scope, scope.project.id, host)
  const littleEndian = contact?.little_endian === 1
  const offset = write && offsetsOf(device.variables)[write.index]
  const datagram = {
    kind: write ? datagramKinds.write : datagramKinds.saveToFlash,
    identificator: device.identificator,
    etalon: etalonOf(device.variables),
    boot: Math.max(contact?.boot ?? 0, 0),
    sequence: control.last_command,
    offset: write ? commandAddress(write.variable, offset ?? 0, device.type) : 0,
    littleEndian,
    payload: write ? encodeValue(write.raw, write.variable.type, littleEndian) : new Uint8Array(),
  }
  assertInTime(stamp, scope.settings.instance)
  return sendDatagramCommand({ address, port }, datagram, signerOf(control.signing_key))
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
  if (!variable) throw new VelinError('not-found', `There is no variable "${fullName}".`)
  return { device, index, variable }
}

/**
 * Sends a command once, while its stamp is young, and says what came of it. When nothing could be
 * sent, it throws. Whether the caller may send it, and the audit trail, are left to the caller.
 */
export async function sendCommand(scope: Scope, command: Command): Promise<CommandResult> {
  const { stamp } = command
  assertInTime(stamp, scope.settings.instance)
  if ('saveToFlash' in command) {
    const device = await scope.project.named('device', command.saveToFlash)
    if (device.type.includes('saveToFlash') && !device.polling)
      return commandByDatagram(scope, device, stamp)
    throw new VelinError('conflict', `${device.shortname} cannot be asked to save to flash.`)
  }
  const { device, index, variable } = await targetOf(scope.project, command.variable)
  const write = { index, variable, raw: rawValue(command.value, variable.type, variable.divider) }
  if (!device.polling) return commandByDatagram(scope, device, stamp, write)
  await allowedAddressOf(scope, scope.project.id, device.polling.host)
  return writeThroughSource(scope, device, stamp, write)
}
