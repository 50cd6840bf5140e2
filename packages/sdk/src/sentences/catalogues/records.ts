import { catalogue } from '../catalogue.ts'

/** What the server refuses of projects, their records, their addresses and their archives. */
export const aboutRecords = catalogue('records', {
  noProject: { en: 'There is no project with the id {id}.', cs: 'Projekt s id {id} neexistuje.' },
  databaseTaken: {
    en: 'A project with the database "{name}" already exists.',
    cs: 'Projekt s databází „{name}“ už existuje.',
  },
  noArchive: {
    en: 'There is no archive of a project {id}.',
    cs: 'Archiv projektu {id} neexistuje.',
  },
  noId: {
    en: 'This project has no {@kind} with the id {id}.',
    cs: 'V tomto projektu není {@kind} s id {id}.',
  },
  noName: {
    en: 'This project has no {@kind} "{name}".',
    cs: 'V tomto projektu není {@kind} „{name}“.',
  },
  nameTaken: {
    en: 'This project already has a {@kind} called "{name}".',
    cs: 'V tomto projektu už je {@kind} s názvem „{name}“.',
  },
  named: { en: 'The {@kind} "{name}"', cs: 'Záznam „{name}“ ({@kind})' },
  newer: {
    en: 'A record of this project was written by a newer version of Velin (kind {kind}, version {version}). Upgrade Velin to open it.',
    cs: 'Záznam tohoto projektu zapsala novější verze Velinu (druh {kind}, verze {version}). Otevřete ho po aktualizaci Velinu.',
  },
  staleSince: {
    en: 'Someone has changed {@subject} since you read it. The last change was by {author} at {time}.',
    cs: 'Někdo mezitím změnil tento záznam ({@subject}). Poslední změna: {author}, {time}.',
  },
  stale: {
    en: 'Someone has changed {@subject} since you read it.',
    cs: 'Někdo mezitím změnil tento záznam ({@subject}).',
  },
  thisRecord: { en: 'this {@kind}', cs: '{@kind}' },
  theseRights: { en: "this user's rights", cs: 'oprávnění uživatele' },
  thisProfile: { en: 'this profile', cs: 'profil' },
  thisReservation: { en: 'this reservation', cs: 'rezervace' },
  identificatorElsewhere: {
    en: 'The identificator {id} of "{name}" is already used in another project.',
    cs: 'Identifikátor {id} zařízení „{name}“ se už používá v jiném projektu.',
  },
  ownAccount: { en: 'You cannot delete your own account.', cs: 'Vlastní účet smazat nelze.' },
  noHost: {
    en: 'The host "{host}" was not found ({cause}).',
    cs: 'Hostitel „{host}“ nebyl nalezen ({cause}).',
  },
  addressNotAllowed: {
    en: 'The address {address} is not allowed for this project. A super admin can allow it.',
    cs: 'Adresa {address} není pro tento projekt povolena. Povolit ji může superadmin.',
  },
  noRevision: {
    en: 'This project has no revision {revision}.',
    cs: 'Tento projekt nemá revizi {revision}.',
  },
  kindNeeded: {
    en: 'An id or a name needs a kind beside it.',
    cs: 'K id nebo názvu je třeba uvést i druh.',
  },
  neverId: {
    en: 'This project never had a {@kind} with the id {id}.',
    cs: 'V historii tohoto projektu není {@kind} s id {id}.',
  },
  neverName: {
    en: 'This project never had a {@kind} "{name}".',
    cs: 'V historii tohoto projektu není {@kind} „{name}“.',
  },
})
