import type { Variable } from '../variable.ts'
import { separateRecipients } from './recipient-lists.ts'

/** The settings by which an alarm tells somebody without a policy. */
export type OwnTelling = Pick<Variable, 'sendMsg' | 'smsNumbers' | 'sendEmail' | 'mailAddresses'>

/** Whom those settings tell. `activeNumbers` are those of the project's active SMS set. */
export function ownRecipientsOf(
  { sendMsg, smsNumbers = [], sendEmail, mailAddresses = [] }: OwnTelling,
  device: { smsUsers: readonly string[] },
  activeNumbers: readonly string[],
): { numbers: string[]; addresses: string[] } {
  const numbers = smsNumbers.length > 0 ? smsNumbers : activeNumbers
  return {
    numbers: sendMsg ? separateRecipients([...numbers, ...device.smsUsers]) : [],
    addresses: sendEmail ? separateRecipients(mailAddresses) : [],
  }
}
