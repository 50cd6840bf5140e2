import type { DeviceFields } from '@velin/sdk'
import {
  bareNumber,
  type OwnTelling,
  ownRecipientsOf,
  type Recipient,
  recipientKey,
} from '@velin/sdk/internal'

/** Whom an alarm tells by its own settings, beside any policy. */
export interface Audience {
  recipients: (Recipient & { channel: 'sms' | 'email' })[]
  /** A channel may be switched on and yet have no recipient. */
  switchedOn: { sms: boolean; email: boolean }
}

/** The settings that a device's own alarms behave as if they had. */
export const deviceAlarmTelling: OwnTelling = { sendMsg: true }

/**
 * Those whom any of some alarms of a device tells, each once. `activeNumbers` are those of the
 * project's active SMS set.
 */
export function audienceOf(
  alarms: readonly OwnTelling[],
  device: Pick<DeviceFields, 'smsUsers'>,
  activeNumbers: readonly string[],
): Audience {
  const told = alarms.map((alarm) => ownRecipientsOf(alarm, device, activeNumbers))
  const all = [
    ...told
      .flatMap(({ numbers }) => numbers)
      .map((number) => ({ channel: 'sms', address: bareNumber(number) }) as const),
    ...told
      .flatMap(({ addresses }) => addresses)
      .map((address) => ({ channel: 'email', address }) as const),
  ].filter(({ address }) => address)
  return {
    recipients: [...new Map(all.map((one) => [recipientKey(one), one])).values()],
    switchedOn: {
      sms: alarms.some(({ sendMsg }) => sendMsg),
      email: alarms.some(({ sendEmail }) => sendEmail),
    },
  }
}
