import { asText, asWholeNumber, type Setting } from './setting.ts'

function asUrl(...schemes: string[]): (text: string) => string {
  return (text) => {
    const fits = schemes.some((scheme) => text.startsWith(`${scheme}://`)) && URL.canParse(text)
    if (text === '' || fits) return text
    throw new Error(`an address that starts with ${schemes.join(':// or ')}://`)
  }
}

function asGatewayKind(text: string): 'template' | 'kannel' | 'smseagle' {
  if (text === 'template' || text === 'kannel' || text === 'smseagle') return text
  throw new Error('kannel, smseagle or template')
}

export const runtimeSettings = {
  forwardHost: {
    flag: '--forward-host <host>',
    env: 'VELIN_FORWARD_HOST',
    description: 'host that datagrams are forwarded to',
    fallback: '127.0.0.1',
    read: asText,
  },
  trendDays: {
    flag: '--trend-days <number>',
    env: 'VELIN_TREND_DAYS',
    description: 'how long trend samples are kept; 0 is for ever',
    fallback: '400',
    read: asWholeNumber(0, 36_500),
  },
  historyDays: {
    flag: '--history-days <number>',
    env: 'VELIN_HISTORY_DAYS',
    description: 'how long alarms, events and messages are kept; 0 is for ever',
    fallback: '400',
    read: asWholeNumber(0, 36_500),
  },
  replayDays: {
    flag: '--replay-days <number>',
    env: 'VELIN_REPLAY_DAYS',
    description: 'how far back a plan replays a changed limit; 0 is not at all',
    fallback: '30',
    read: asWholeNumber(0, 400),
  },
  outageSeconds: {
    flag: '--outage-seconds <number>',
    env: 'VELIN_OUTAGE_SECONDS',
    description: 'how long devices are still heard after PostgreSQL is lost',
    fallback: '300',
    read: asWholeNumber(0, 86_400),
  },
  smtpUrl: {
    env: 'VELIN_SMTP_URL',
    description: 'mail server, such as smtp://user:password@mail.example.com:587',
    read: asUrl('smtp', 'smtps'),
  },
  mailFrom: {
    flag: '--mail-from <address>',
    env: 'VELIN_MAIL_FROM',
    description: 'sender of e-mails',
    fallback: 'Velin <velin@localhost>',
    read: asText,
  },
  smsGateway: {
    flag: '--sms-gateway <kind>',
    env: 'VELIN_SMS_GATEWAY',
    description: 'kannel, smseagle or template',
    fallback: 'template',
    read: asGatewayKind,
  },
  smsUrl: {
    env: 'VELIN_SMS_URL',
    description: "the SMS gateway's address, or a template with {to} and {text}",
    read: asUrl('http', 'https'),
  },
  smsUser: { env: 'VELIN_SMS_USER', description: "the SMS gateway's user", read: asText },
  smsPassword: {
    env: 'VELIN_SMS_PASSWORD',
    description: "the SMS gateway's password or token",
    read: asText,
  },
  smsFrom: {
    env: 'VELIN_SMS_FROM',
    description: "the sender of an SMS, for Kannel and a template's {from}",
    read: asText,
  },
  smsBody: {
    env: 'VELIN_SMS_BODY',
    description: 'template of a JSON or form body, which makes the request a POST',
    read: asText,
  },
  smsHeaders: {
    env: 'VELIN_SMS_HEADERS',
    description: 'templates of headers for the SMS gateway, one a line',
    read: asText,
  },
  smsExpect: {
    env: 'VELIN_SMS_EXPECT',
    description: "text that the SMS gateway's answer has to hold",
    read: asText,
  },
} satisfies Record<string, Setting<unknown>>
