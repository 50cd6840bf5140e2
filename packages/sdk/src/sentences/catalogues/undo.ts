import { catalogue } from '../catalogue.ts'

/** Why a revision cannot be taken back. */
export const aboutUndo = catalogue('undo', {
  already: {
    en: 'Revision {revision} was already undone by revision {by}.',
    cs: 'Revize {revision} už byla vrácena revizí {by}.',
  },
  noneLeft: {
    en: 'You have no change left to undo in this project.',
    cs: 'V tomto projektu už nemáte žádnou změnu k vrácení.',
  },
  refused: {
    en: 'Revision {revision} cannot be undone: {@cause}.',
    cs: 'Revizi {revision} nelze vrátit: {@cause}.',
  },
  noWayBack: {
    en: 'The project cannot go back to revision {revision}: {@cause}.',
    cs: 'Projekt se nemůže vrátit k revizi {revision}: {@cause}.',
  },
  adminsStay: {
    en: 'you cannot remove these admins that way: {names}',
    cs: 'tyto správce takto odebrat nemůžete: {names}',
  },
  partly: { en: 'A part is not taken back: {@cause}.', cs: 'Část se nevrací: {@cause}.' },
  revision: {
    en: 'revision {revision} ({@action}, by {author} at {time})',
    cs: 'revize {revision} ({@action}, {author}, {time})',
  },
  laterChange: { en: 'a later change', cs: 'pozdější změna' },
  changedAgain: {
    en: 'the {@kind} {name} was changed again in {@later}',
    cs: 'záznam {name} ({@kind}) znovu upravila {@later}',
  },
  deleted: {
    en: 'the {@kind} {name} was deleted in {@later}',
    cs: 'záznam {name} ({@kind}) smazala {@later}',
  },
  nameTaken: {
    en: 'another {@kind} is now called {name}; see {@later}',
    cs: 'název {name} má teď jiný záznam ({@kind}); viz {@later}',
  },
  depends: {
    en: 'the {@kind} {name} depends on {detail}; see {@later}',
    cs: '{@kind} {name} závisí na {detail}; viz {@later}',
  },
  invalid: {
    en: 'with the later changes, {name} would not be valid ({@error})',
    cs: 's pozdějšími změnami by zařízení {name} nebylo platné ({@error})',
  },
  identificatorTaken: {
    en: 'the identificator {id} of {name} was taken by {holder}; see {@later}',
    cs: 'identifikátor {id} zařízení {name} převzalo zařízení {holder}; viz {@later}',
  },
  identificatorElsewhere: {
    en: 'the identificator {id} of {name} was taken by a device of another project',
    cs: 'identifikátor {id} zařízení {name} převzalo zařízení jiného projektu',
  },
  trendDeleted: {
    en: 'the trend {code} of the preset {name} was deleted since',
    cs: 'trend {code} předvolby {name} byl mezitím smazán',
  },
  otherSet: {
    en: 'another SMS set has been activated since',
    cs: 'mezitím byla aktivována jiná SMS sada',
  },
  statusNew: {
    en: 'a project cannot go back to the status New',
    cs: 'projekt se nemůže vrátit do stavu Nový',
  },
  first: { en: 'it made the project', cs: 'založila projekt' },
  nothingLeft: { en: 'nothing of it is left', cs: 'nic z ní nezbylo' },
  accessToUsers: {
    en: "that would give access to the project's users, which an undo never does",
    cs: 'uživatelé projektu by tím získali přístup, a ten vrácení nikdy nedává',
  },
  accessTo: {
    en: 'that would give access to {names}, which an undo never does',
    cs: 'dalo by to přístup ({names}), a ten vrácení nikdy nedává',
  },
})
