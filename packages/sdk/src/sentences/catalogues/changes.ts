import { catalogue } from '../catalogue.ts'

/** Uploads and project folders: their problems, their plans' warnings, and how they fail. */
export const aboutChanges = catalogue('changes', {
  stalePlan: {
    en: 'The project has changed since this plan was made, so nothing was stored.',
    cs: 'Projekt se od sestavení plánu změnil, a proto se nic neuložilo.',
  },
  noOutcome: { en: 'The change ended without an outcome.', cs: 'Změna skončila bez výsledku.' },
  cutShort: {
    en: 'The answer was cut short. Either all or nothing was stored.',
    cs: 'Odpověď se přerušila. Uložilo se buď všechno, nebo nic.',
  },
  interrupted: {
    en: 'Stored {stored} of {total}, and stopped at the {@kind} {name}: {@cause}',
    cs: 'Uloženo {#stored} z {#total}, poté selhal záznam {name} ({@kind}): {@cause}',
  },
  tooLarge: {
    en: 'The files are over the limit of {megabytes} MB a request.',
    cs: 'Soubory přesahují limit {#megabytes} MB na jeden požadavek.',
  },
  notZip: {
    en: 'The file is not a whole zip archive ({cause})',
    cs: 'Soubor není úplný archiv zip ({cause})',
  },
  strangeFile: {
    en: '"{name}" is not a .COM, .MAP or .COMEXT file, nor devices.csv.',
    cs: '„{name}“ není soubor .COM, .MAP, .COMEXT ani devices.csv.',
  },
  noDeviceFile: {
    en: 'The upload has no .COM, .MAP or .COMEXT file.',
    cs: 'Mezi soubory není žádný .COM, .MAP ani .COMEXT.',
  },
  noDisplayFile: {
    en: 'The upload has no display file.',
    cs: 'Mezi soubory není žádná obrazovka.',
  },
  oneByOne: {
    en: "This server has only the specification's calls, so things are stored one by one.",
    cs: 'Tento server má jen volání ze specifikace, proto se položky ukládají po jedné.',
  },
  freeIdentificators: {
    en: 'On this server only a super admin can see which identificators are free.',
    cs: 'Na tomto serveru vidí volné identifikátory jen superadmin.',
  },
  unchecked: {
    en: '{name} is sent unchecked, for the server to read ({@cause}).',
    cs: 'Zařízení {name} se posílá bez kontroly, přečte ho server ({@cause}).',
  },
  heldBackAsNew: {
    en: "The project's status is New, so no notification goes out until it is Active.",
    cs: 'Projekt je nový, proto se žádné oznámení neodešle, dokud nebude aktivní.',
  },
  heldBackAsSuspended: {
    en: "The project's status is Suspended, so no notification goes out until it is Active.",
    cs: 'Projekt je pozastavený, proto se žádné oznámení neodešle, dokud nebude aktivní.',
  },
  reserved: {
    en: 'The identificator {identificator} of {name} is reserved for {owner} ({project}).',
    cs: 'Identifikátor {identificator} zařízení {name} má rezervovaný {owner} ({project}).',
  },
  unusableAddresses: {
    en: '{name} is polled, but {count} of its {total} variables have no usable address. The first is {first}: {@cause}.',
    cs: 'Zařízení {name} se vyčítá, ale některé proměnné ({#count} z {#total}) nemají použitelnou adresu. První je {first}: {@cause}.',
  },
  notPolled: {
    en: '{name} will not be polled. {@cause}',
    cs: 'Zařízení {name} se nebude vyčítat. {@cause}',
  },
  moreOutOfBounds: {
    en: 'More warnings of values that are out of bounds: {count}.',
    cs: 'Další varování o hodnotách mimo meze: {#count}.',
  },
  restoredSince: {
    en: 'The project was restored to a time before this folder last saw it, so the whole folder counts.',
    cs: 'Projekt byl obnoven do doby, než ho tato složka naposledy viděla, proto platí celá složka.',
  },
  missingFile: { en: 'The folder lacks this file', cs: 'Tento soubor ve složce chybí' },
  damagedBaseline: {
    en: 'The file is damaged. Restore it, or delete it to compare without it',
    cs: 'Soubor je poškozený. Obnovte ho, nebo ho smažte a porovnejte bez něj',
  },
  sameName: { en: 'It has the name of {file}', cs: 'Má stejný název jako {file}' },
  formatVersion: {
    en: 'formatVersion is {given}, and this version of Velin reads {known}',
    cs: 'formatVersion je {given}, ale tato verze Velinu čte {known}',
  },
  noFormatVersion: {
    en: 'formatVersion is missing, and this version of Velin reads {known}',
    cs: 'formatVersion chybí; tato verze Velinu čte {known}',
  },
  unknownField: { en: 'There is no field "{name}"', cs: 'Pole „{name}“ neexistuje' },
  faultyFile: { en: 'The file {@fault}', cs: 'Soubor {@fault}' },
  notRole: { en: 'has to be "admin" or "user"', cs: 'musí být „admin“ nebo „user“' },
  presetTwice: {
    en: 'The preset "{name}" is listed twice',
    cs: 'Předvolba „{name}“ je uvedena dvakrát',
  },
  notTrend: {
    en: 'The preset "{name}" cannot hold {variable}: it is not a trend.',
    cs: 'Předvolba „{name}“ nemůže obsahovat {variable}: není to trend.',
  },
  secondActiveSet: {
    en: 'Only one SMS set can be active',
    cs: 'Aktivní může být jen jedna SMS sada',
  },
  memberTwice: { en: '"{name}" is listed twice', cs: 'Člen „{name}“ je uveden dvakrát' },
  narrowedAdmin: {
    en: 'An admin has no level or extraConf',
    cs: 'Administrátor nemá úroveň ani extraConf',
  },
  adminSkipped: {
    en: 'The admin "{name}" has no account here, and is skipped.',
    cs: 'Administrátor „{name}“ tu nemá účet, a proto se přeskakuje.',
  },
  userSkipped: {
    en: 'The user "{name}" has no account here, and is skipped.',
    cs: 'Uživatel „{name}“ tu nemá účet, a proto se přeskakuje.',
  },
})
