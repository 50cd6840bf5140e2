import { catalogue } from '../catalogue.ts'

/** The details of the audit trail's entries. */
export const aboutAuditDetails = catalogue('auditDetails', {
  admin: { en: 'admin', cs: 'administrátor' },
  user: { en: 'user', cs: 'uživatel' },
  superAdmin: { en: 'super admin', cs: 'superadmin' },
  project: { en: 'project {id}', cs: 'projekt {id}' },
  until: { en: 'until {time}', cs: 'do {time}' },
  reservation: { en: '{owner}, project {project}', cs: '{owner}, projekt {project}' },
  rights: { en: '{project}: {@before} → {@after}', cs: '{project}: {@before} → {@after}' },
  noMember: { en: 'not a member', cs: 'není členem' },
  limitedLevel: {
    en: 'level {level}, extraConf {extraConf}',
    cs: 'úroveň {level}, extraConf {extraConf}',
  },
  level: { en: 'level {level}', cs: 'úroveň {level}' },
  outOfService: { en: '{project}: {reason}, until {time}', cs: '{project}: {reason}, do {time}' },
  unclear: { en: '{@command}: not confirmed. {@cause}', cs: '{@command}: nepotvrzeno. {@cause}' },
  notSent: { en: '{@command}: not sent. {@cause}', cs: '{@command}: neodesláno. {@cause}' },
  confirmed: { en: '{@command}: confirmed', cs: '{@command}: potvrzeno' },
  refused: { en: '{@command}: refused', cs: '{@command}: odmítnuto' },
  noAnswer: { en: '{@command}: noAnswer', cs: '{@command}: bez odpovědi' },
  write: { en: '{project}: write {value}', cs: '{project}: zápis {value}' },
  saveToFlash: { en: '{project}: save to flash', cs: '{project}: uložení do flash' },
  importBegun: { en: '{file}: begun, not finished', cs: '{file}: zahájeno, nedokončeno' },
  importStopped: {
    en: '{file}: stopped, at least {#added} added',
    cs: '{file}: zastaveno, přidáno nejméně {#added}',
  },
  importDone: {
    en: '{file}: {#added} added to {#trends} {trends|trend|trends}, from {from} to {to}; {#refused} refused',
    cs: '{file}: přidáno {#added} do {#trends} {trends|trendu|trendů|trendů}, od {from} do {to}; odmítnuto {#refused}',
  },
})
