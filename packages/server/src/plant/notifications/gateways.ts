import type { Settings } from '../../platform/settings/read-settings.ts'
import type { Channels } from './outbox.ts'
import type { OutboxRow } from './outbox-table.ts'
import { deliveryTimeout } from './sender.ts'
import { sendSms } from './sms-gateway.ts'

export function channelsOf({ smtpUrl, smsUrl }: Settings): Channels {
  return { email: smtpUrl !== '', sms: smsUrl !== '' }
}

async function sendMail({ smtpUrl, mailFrom }: Settings, message: OutboxRow): Promise<void> {
  const { createTransport } = await import('nodemailer')
  const url = new URL(smtpUrl)
  for (const name of ['dnsTimeout', 'connectionTimeout', 'greetingTimeout', 'socketTimeout']) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(deliveryTimeout))
  }
  await createTransport(url.href).sendMail({
    from: mailFrom,
    to: { name: '', address: message.recipient },
    subject: message.kind === 'alarm' ? `ALARM ${message.subject}` : message.subject,
    text: message.body,
    // The same on every try, so that a mail program can tell a repeat.
    messageId: `<${message.time}.${message.project_id}.${message.id}@velin.invalid>`,
    headers: { 'Auto-Submitted': 'auto-generated' },
  })
}

/** Hands a message to the mail server or the SMS gateway, or throws the cause. */
export function deliver(settings: Settings, message: OutboxRow): Promise<void> {
  if (message.channel === 'email') return sendMail(settings, message)
  const gateway = {
    kind: settings.smsGateway,
    url: settings.smsUrl,
    user: settings.smsUser,
    password: settings.smsPassword,
    body: settings.smsBody,
    headers: settings.smsHeaders,
    expect: settings.smsExpect,
  }
  return sendSms(gateway, message.recipient, message.body, AbortSignal.timeout(deliveryTimeout))
}
