import { catalogue } from '../catalogue.ts'

/** Members' selectors, edits of many members, and tables of users. */
export const aboutMembers = catalogue('members', {
  withSelector: { en: '{@rights}, selector {selector}', cs: '{@rights}, selektor {selector}' },
  adminWithSelector: { en: 'An admin has no selector', cs: 'Administrátor nemá selektor' },
  ofSelector: {
    en: 'The selector {selector} of {names}: {@fault}',
    cs: 'Selektor {selector} ({names}): {@fault}',
  },
  choosesNone: {
    en: 'It chooses no device, so they see no station.',
    cs: 'Nevybírá žádné zařízení, takže nevidí žádnou stanici.',
  },
  nothingInCommon: {
    en: 'It chooses none of the stations of their extraConf, so they see no station.',
    cs: 'Nevybírá žádnou ze stanic v extraConf, takže nevidí žádnou stanici.',
  },
  gains: {
    en: 'With the new labels, they also see {stations}.',
    cs: 'S novými štítky uvidí také {stations}.',
  },
  loses: {
    en: 'With the new labels, they no longer see {stations}.',
    cs: 'S novými štítky už neuvidí {stations}.',
  },
  moreWarnings: {
    en: "… and {#count} more {count|warning|warnings} about members' selectors",
    cs: '… a další varování k selektorům členů: {#count}',
  },
  labelsStay: {
    en: 'So that nobody sees more, these keep some of their labels: {names}.',
    cs: 'Aby nikdo neviděl víc, ponechají si některé své štítky: {names}.',
  },
  selectorStays: {
    en: '{name} keeps the selector {selector}, which project.json does not give. To remove it, write "selector": "".',
    cs: '{name} si ponechá selektor {selector}, který project.json neuvádí. Odeberete ho zápisem "selector": "".',
  },
  editedTwice: {
    en: 'The user {name} is named twice.',
    cs: 'Uživatel {name} je uveden dvakrát.',
  },
  userTwice: {
    en: 'The user {name} is already on line {line}',
    cs: 'Uživatel {name} už je na řádku {line}',
  },
  noUsers: { en: 'The table has no users.', cs: 'Tabulka neobsahuje žádné uživatele.' },
  tooManyUsers: {
    en: 'One import takes at most {#max} users, and this has {#count}.',
    cs: 'Jeden import přijme nejvýše {#max} uživatelů, a tento jich má {#count}.',
  },
  manySheets: {
    en: 'The workbook has several filled sheets: {names}. Keep only the one with the users.',
    cs: 'Sešit má více vyplněných listů: {names}. Ponechte jen ten s uživateli.',
  },
  needsProject: {
    en: 'The user {name} has a level, an extraConf or a selector, which needs a project.',
    cs: 'Uživatel {name} má úroveň, extraConf nebo selektor, a k tomu je třeba zvolit projekt.',
  },
  someoneElse: {
    en: 'The username {name} belongs to someone with another name and e-mail address. Choose another, or leave both blank if it is the same person.',
    cs: 'Uživatelské jméno {name} patří někomu s jiným jménem i e-mailem. Zvolte jiné, nebo nechte obojí prázdné, jde-li o téhož člověka.',
  },
  detailsStay: {
    en: 'An import changes no account that exists, so these keep their details: {names}.',
    cs: 'Import nemění existující účty, takže tyto si ponechají své údaje: {names}.',
  },
  passwordsStay: {
    en: 'An import changes no account that exists, so these keep their passwords: {names}.',
    cs: 'Import nemění existující účty, takže tyto si ponechají svá hesla: {names}.',
  },
  notMembers: {
    en: 'These have no level, extraConf or selector, so they are not added to the project: {names}.',
    cs: 'Tito nemají úroveň, extraConf ani selektor, a proto se do projektu nepřidají: {names}.',
  },
})
