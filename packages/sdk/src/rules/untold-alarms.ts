import { ownRecipientsOf } from '../domain/duty/own-recipients.ts'
import { isMailAddress, isPhoneNumber } from '../domain/duty/recipient.ts'
import type { Variable } from '../domain/variable.ts'
import { aboutRecipients } from '../sentences/catalogues/recipients.ts'
import type { Sentence } from '../sentences/keys.ts'
import { type Check, warningsOf } from './setting-warnings.ts'

/** The alarms among some variables that have SMS or e-mail on, and nobody to send it to. */
export function untoldAlarms(
  device: { shortname: string; smsUsers: readonly string[] },
  variables: readonly Variable[],
  activeNumbers: readonly string[],
): Sentence[] {
  const mailCheck: Check = (settings) =>
    Boolean(settings.alarm && settings.sendEmail) &&
    !ownRecipientsOf(settings, device, activeNumbers).addresses.some(isMailAddress) &&
    ((variable) => aboutRecipients.mailToNobody({ variable }))
  const smsCheck: Check = (settings) => {
    if (!settings.alarm || !settings.sendMsg) return false
    const { numbers } = ownRecipientsOf(settings, device, activeNumbers)
    if (numbers.some(isPhoneNumber)) return false
    const say = numbers.length > 0 ? aboutRecipients.smsToNoNumber : aboutRecipients.smsToNobody
    return (variable) => say({ variable })
  }
  return warningsOf([smsCheck, mailCheck], device.shortname, variables)
}
