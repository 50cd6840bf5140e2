import {
  aboutConnectionNotices,
  aboutLogs,
  aboutRecords,
  aboutPollAdvice as advice,
  aboutModbus as modbus,
  type Sentence,
  sentenceKey,
} from '@velin/sdk/internal'

const byReason: [advise: () => Sentence, reasons: { key: string }[]][] = [
  [
    advice.unreachable,
    [
      modbus.connectionRefused,
      modbus.hostUnreachable,
      modbus.networkUnreachable,
      modbus.notConnected,
      modbus.notAccepted,
      aboutRecords.noHost,
    ],
  ],
  [advice.closed, [modbus.closed]],
  [advice.noAnswer, [modbus.noAnswer]],
  [advice.unitAway, [modbus.unitAway]],
  [advice.garbled, [modbus.garbled, modbus.noise, modbus.badChecksum, modbus.framingConflict]],
  [
    advice.serialPort,
    [
      modbus.portForbidden,
      modbus.portInUse,
      modbus.portNotOpened,
      modbus.portLost,
      aboutConnectionNotices.noSuchPort,
    ],
  ],
  [advice.address, [modbus.noValue, modbus.noValues]],
  [advice.notAllowed, [aboutRecords.addressNotAllowed, aboutConnectionNotices.portNotAllowed]],
]

/** What to look at, given why a poll failed. */
export function adviceOnPoll(reason: string): Sentence {
  const [key] = sentenceKey(reason)?.split('?') ?? []
  const [advise] = byReason.find(([, reasons]) => reasons.some((one) => one.key === key)) ?? []
  return (advise ?? aboutLogs.pollFailedAdvice)()
}
