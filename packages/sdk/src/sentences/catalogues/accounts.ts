import { catalogue } from '../catalogue.ts'

/** Signing in, accounts and tokens. */
export const aboutAccounts = catalogue('accounts', {
  wrongOldPassword: { en: 'The old password is wrong.', cs: 'Staré heslo není správné.' },
  lastSuperAdmin: {
    en: 'The last super admin cannot be demoted or deleted.',
    cs: 'Posledního superadmina nelze zbavit práv ani smazat.',
  },
  adminIdUnknown: {
    en: 'There is no admin with the id {id}.',
    cs: 'Administrátor s id {id} neexistuje.',
  },
  adminUnknown: { en: 'There is no admin "{name}".', cs: 'Administrátor „{name}“ neexistuje.' },
  adminExists: {
    en: 'The admin "{name}" already exists.',
    cs: 'Administrátor „{name}“ už existuje.',
  },
  adminIsMember: {
    en: 'The admin "{name}" is already in this project.',
    cs: 'Administrátor „{name}“ už v projektu je.',
  },
  adminIsNoMember: {
    en: 'This project has no admin with the id {id}.',
    cs: 'Tento projekt nemá administrátora s id {id}.',
  },
  userIdUnknown: { en: 'There is no user with the id {id}.', cs: 'Uživatel s id {id} neexistuje.' },
  userUnknown: { en: 'There is no user "{name}".', cs: 'Uživatel „{name}“ neexistuje.' },
  userExists: { en: 'The user "{name}" already exists.', cs: 'Uživatel „{name}“ už existuje.' },
  userIsMember: {
    en: 'The user "{name}" is already in this project.',
    cs: 'Uživatel „{name}“ už v projektu je.',
  },
  userIsNoMember: {
    en: 'This project has no user with the id {id}.',
    cs: 'Tento projekt nemá uživatele s id {id}.',
  },
  wrongPassword: { en: 'The name or the password is wrong.', cs: 'Jméno nebo heslo není správné.' },
  passwordChanged: { en: 'The password has changed.', cs: 'Heslo se mezitím změnilo.' },
  tokenEnded: {
    en: 'The token has expired or was revoked. Sign in again.',
    cs: 'Token vypršel nebo byl zneplatněn. Přihlaste se znovu.',
  },
  notSignedIn: { en: 'You are not signed in.', cs: 'Nejste přihlášeni.' },
  tooManyTries: {
    en: 'Too many failed sign-ins. Try again in {seconds} seconds.',
    cs: 'Příliš mnoho neúspěšných přihlášení. Zkuste to znovu za {seconds} s.',
  },
  tokenExists: {
    en: 'You already have a token called "{name}".',
    cs: 'Token s názvem „{name}“ už máte.',
  },
  tokenInPast: {
    en: 'A token has to expire in the future.',
    cs: 'Platnost tokenu musí končit v budoucnosti.',
  },
  noToken: { en: 'You have no token with the id {id}.', cs: 'Token s id {id} nemáte.' },
})
