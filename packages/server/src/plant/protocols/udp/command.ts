import { createSocket } from 'node:dgram'
import { isIPv6 } from 'node:net'
import {
  type CommandResult,
  commandAnswers,
  type Datagram,
  datagramKinds,
  decodeDatagram,
  encodeDatagram,
  isSignedBy,
  type Signer,
} from '@velin/sdk'
import type { Sender } from './batch.ts'

const answerTimeout = 3000

const causes: Record<number, string> = {
  [commandAnswers.wrongEtalon]: 'it has another layout',
  [commandAnswers.stale]: 'it takes the command for a stale or repeated one',
  [commandAnswers.unknownAddress]: 'it has no such address',
  [commandAnswers.badValue]: 'it does not take that value',
  [commandAnswers.notNow]: 'it cannot do that now',
}

export const noAnswer: CommandResult = {
  outcome: 'noAnswer',
  message: 'The device did not answer. It may or may not have carried out the command.',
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
export function sendDatagramCommand(
  to: Sender,
  command: Datagram,
  sign?: Signer,
): Promise<CommandResult> {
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
