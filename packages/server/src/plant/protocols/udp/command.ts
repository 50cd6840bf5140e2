import { createSocket } from 'node:dgram'
import { isIPv6 } from 'node:net'
import {
  type CommandResult,
  commandAddress,
  commandAnswers,
  type Datagram,
  type DeviceRecord,
  datagramKinds,
  decodeDatagram,
  encodeDatagram,
  encodeValue,
  etalonOf,
  isSignedBy,
  offsetsOf,
  type Signer,
  VelinError,
} from '@velin/sdk'
import { allowedAddressOf } from '../../../projects/addresses.ts'
import { assertInTime, noAnswer } from '../../commands/command-stamp.ts'
import { readContacts } from '../../devices/contact-table.ts'
import { updateControls } from '../../devices/control-table.ts'
import type { Sender } from '../../devices/sender.ts'
import type { Scope } from '../../scope.ts'
import { openLive } from '../../store/open.ts'
import type { Command } from '../protocol.ts'
import { readOrder } from './order-table.ts'
import { signerOf } from './signing.ts'

const answerTimeout = 3000

const causes: Record<number, string> = {
  [commandAnswers.wrongEtalon]: 'it has another layout',
  [commandAnswers.stale]: 'it takes the command for a stale or repeated one',
  [commandAnswers.unknownAddress]: 'it has no such address',
  [commandAnswers.badValue]: 'it does not take that value',
  [commandAnswers.notNow]: 'it cannot do that now',
}

function resultOf(answer: number): CommandResult {
  if (answer === commandAnswers.done)
    return { outcome: 'confirmed', message: 'The device confirmed the command.' }
  const cause = causes[answer] ?? `it answered with code ${answer}`
  return { outcome: 'refused', message: `The device refused the command: ${cause}.` }
}

function answerIn(bytes: Uint8Array, command: Datagram, sign?: Signer): number | undefined {
  const answer = decodeDatagram(bytes, [datagramKinds.answer])
  if ('code' in answer || (sign && !isSignedBy(bytes, answer, sign))) return undefined
  const isOurs =
    answer.identificator === command.identificator && answer.sequence === command.sequence
  return isOurs ? answer.payload[0] : undefined
}

/** Sends a command once, from a port of its own, and waits there for the answer. */
function exchange(to: Sender, command: Datagram, sign?: Signer): Promise<CommandResult> {
  const socket = createSocket(isIPv6(to.address) ? 'udp6' : 'udp4')
  return new Promise((resolve) => {
    const timer = setTimeout(() => settle(noAnswer), answerTimeout)
    function settle(result: CommandResult): void {
      clearTimeout(timer)
      socket
        .removeAllListeners()
        .on('error', () => {})
        .close()
      resolve(result)
    }
    socket.on('error', (error) => {
      settle({ outcome: 'noAnswer', message: `The device could not be reached: ${error.message}.` })
    })
    socket.on('message', (bytes, from) => {
      const answer = from.address === to.address ? answerIn(bytes, command, sign) : undefined
      if (answer !== undefined) settle(resultOf(answer))
    })
    socket.send(encodeDatagram(command, sign), to.port, to.address)
  })
}

function bodyOf(
  { variables, type: flags }: DeviceRecord,
  write: Command['write'],
  littleEndian: boolean,
): Pick<Datagram, 'kind' | 'offset' | 'payload'> {
  if (!write) return { kind: datagramKinds.saveToFlash, offset: 0, payload: new Uint8Array() }
  const { index, variable, raw } = write
  return {
    kind: datagramKinds.write,
    offset: commandAddress(variable, offsetsOf(variables)[index] ?? 0, flags),
    payload: encodeValue(raw, variable.type, littleEndian),
  }
}

export async function sendAsDatagram(
  scope: Scope,
  device: DeviceRecord,
  { stamp, write }: Command,
): Promise<CommandResult> {
  const { shortname, port } = device
  const db = await openLive(scope)
  const keys = { project_id: scope.project.id, device_id: device.id }
  // Never under the clock, so that a restored backup cannot make the numbers go back.
  const control = await updateControls(db, scope.project.id, device.id, ({ last_command }) => ({
    last_command: Math.max(last_command + 1, Math.floor(Date.now() / 1000)),
  }))
  const [contact] = await readContacts(db, keys)
  const order = await readOrder(db, keys)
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
  const littleEndian = order?.little_endian === 1
  const datagram = {
    ...bodyOf(device, write, littleEndian),
    identificator: device.identificator,
    etalon: etalonOf(device.variables),
    // A reset forgets the boot number at once, though the receiver acts on it only at a datagram.
    boot: order?.resets === control.resets ? Math.max(order.boot, 0) : 0,
    sequence: control.last_command,
    littleEndian,
  }
  assertInTime(stamp, scope.settings.instance)
  return exchange({ address, port }, datagram, signerOf(control.signing_key))
}
