import { catalogue } from '../catalogue.ts'

/** Why a notification has not gone out. The outbox keeps only the English. */
export const aboutDeliveries = catalogue('deliveries', {
  noSmsGateway: { en: 'The server has no SMS gateway.', cs: 'Server nemá SMS bránu.' },
  noSmtpServer: { en: 'The server has no SMTP server.', cs: 'Server nemá nastavený SMTP server.' },
  projectNew: {
    en: 'No notification goes out while the project is New.',
    cs: 'Dokud je projekt nový, žádná oznámení se neodesílají.',
  },
  projectSuspended: {
    en: 'No notification goes out while the project is Suspended.',
    cs: 'Dokud je projekt pozastavený, žádná oznámení se neodesílají.',
  },
  projectDeleted: { en: 'The project was deleted.', cs: 'Projekt byl smazán.' },
  tooOld: { en: 'It had waited for over a day.', cs: 'Čekala déle než den.' },
  unanswered: { en: 'The gateway has not answered.', cs: 'Brána zatím neodpověděla.' },
  smsSilent: { en: 'The SMS gateway did not answer{code}.', cs: 'SMS brána neodpověděla{code}.' },
  smsUnreachable: {
    en: 'The SMS gateway could not be reached{code}.',
    cs: 'S SMS bránou se nepodařilo spojit{code}.',
  },
  smsRefused: {
    en: 'The SMS gateway answered {status}: {answer}',
    cs: 'SMS brána odpověděla {status}: {answer}',
  },
})
