import { catalogue } from '../catalogue.ts'

/** Reading logs, and the codes of refused datagrams in them. */
export const aboutLogs = catalogue('logs', {
  noFiles: { en: 'The server has no log files.', cs: 'Server nemá žádné soubory logu.' },
  badPattern: {
    en: '"{pattern}" is not a regular expression: {cause}.',
    cs: '„{pattern}“ není regulární výraz: {cause}.',
  },
  manyPatterns: {
    en: 'A filter can have at most {max} patterns.',
    cs: 'Filtr může mít nejvýše {max} vzorů.',
  },
  muchContext: {
    en: 'At most {max} lines of context can be given on each side.',
    cs: 'Na každé straně lze zobrazit nejvýše {max} okolních řádků.',
  },
  badZone: {
    en: '"{zone}" is not a time zone. Give a name such as Europe/Prague.',
    cs: '„{zone}“ není časové pásmo. Zadejte název jako Europe/Prague.',
  },
  cannotSelect: {
    en: 'Only a server of a later version can choose log lines by labels.',
    cs: 'Vybírat řádky logu podle štítků umí jen server novější verze.',
  },
  cannotFollowContext: {
    en: 'Only a server of a later version can follow a log with lines of context.',
    cs: 'Sledovat log s okolními řádky umí jen server novější verze.',
  },
  noDevice: { en: 'There is no device "{name}".', cs: 'Zařízení „{name}“ neexistuje.' },
  noDeviceIn: {
    en: 'There is no device "{name}" in project {project}.',
    cs: 'Zařízení „{name}“ v projektu {project} neexistuje.',
  },
  noneMatches: {
    en: 'No device matches "{name}".',
    cs: 'Vzoru „{name}“ neodpovídá žádné zařízení.',
  },
  noneMatchesIn: {
    en: 'No device of project {project} matches "{name}".',
    cs: 'Vzoru „{name}“ neodpovídá žádné zařízení projektu {project}.',
  },
  unreadableProject: {
    en: 'Project {project} cannot be read, so its labels and earlier names are not known.',
    cs: 'Projekt {project} nelze přečíst, takže jeho štítky a dřívější názvy nejsou známy.',
  },
  renamed: {
    en: 'The device {name} of project {project} is now called {now}. Its later lines have that name.',
    cs: 'Zařízení {name} z projektu {project} se nyní jmenuje {now}. Pozdější řádky nesou tento název.',
  },
  deleted: {
    en: 'The device {name} of project {project} has been deleted.',
    cs: 'Zařízení {name} z projektu {project} bylo smazáno.',
  },
  goneMeanwhile: {
    en: '{file} was removed while the log was being read. Try again.',
    cs: 'Soubor {file} byl během čtení logu smazán. Zkuste to znovu.',
  },
  unread: {
    en: 'These earlier files are compressed, and were not read: {files}.',
    cs: 'Tyto starší soubory jsou komprimované a nebyly přečteny: {files}.',
  },
  truncated: {
    en: '{file} was truncated. Reading it from its start.',
    cs: 'Soubor {file} byl zkrácen. Čte se od začátku.',
  },
  replaced: {
    en: '{file} was replaced. Reading the new file.',
    cs: 'Soubor {file} byl nahrazen. Čte se nový.',
  },
  rotated: { en: 'The log goes on in {file}.', cs: 'Log pokračuje v souboru {file}.' },
  lost: {
    en: 'The log was removed or replaced, and lines may be missing. Going on in {file}.',
    cs: 'Log byl smazán nebo nahrazen a řádky mohou chybět. Pokračuje se v souboru {file}.',
  },
  noPage: { en: 'The server sent no page of the log.', cs: 'Server neposlal žádnou stránku logu.' },
  unknownIdent: { en: 'unknown ident', cs: 'neznámý identifikátor' },
  unknownIdentAdvice: {
    en: 'No device has this identificator.',
    cs: 'Žádné zařízení nemá tento identifikátor.',
  },
  etalonMismatch: { en: 'etalon mismatch', cs: 'nesouhlasí etalon' },
  etalonMismatchAdvice: {
    en: "The controller's variables differ from the device's uploaded files.",
    cs: 'Proměnné v automatu se liší od nahraných souborů zařízení.',
  },
  other: { en: 'other', cs: 'jiná chyba' },
  otherAdvice: {
    en: 'The header is not understood, or the address or the signature is wrong.',
    cs: 'Hlavička je nesrozumitelná, nebo nesouhlasí adresa či podpis.',
  },
  pollFailed: { en: 'poll failed', cs: 'čtení selhalo' },
  pollFailedAdvice: {
    en: "The server could not read the device. A test read shows whether its connection, its unit or a variable's address is at fault.",
    cs: 'Server zařízení nepřečetl. Zkušební čtení ukáže, zda je chyba ve spojení, v jednotce, nebo v adrese proměnné.',
  },
  zeroIdent: { en: 'ident is 0', cs: 'identifikátor je 0' },
  zeroIdentAdvice: {
    en: 'The controller has not been given an identificator.',
    cs: 'Automat nemá nastavený identifikátor.',
  },
  lengthMismatch: { en: 'UDP packet length mismatch', cs: 'nesouhlasí délka UDP paketu' },
  lengthMismatchAdvice: {
    en: "The length disagrees with the header, or the slice is outside the device's image.",
    cs: 'Délka neodpovídá hlavičce, nebo úsek leží mimo obraz zařízení.',
  },
  storeFailed: { en: 'value cacher error', cs: 'chyba ukládání hodnot' },
  storeFailedAdvice: {
    en: 'The server could not store the values.',
    cs: 'Server nemohl uložit hodnoty.',
  },
  noPermission: {
    en: 'The server has no permission to read this log.',
    cs: 'Server nemá oprávnění tento log číst.',
  },
  noSuchFile: { en: 'There is no log file {name}.', cs: 'Soubor logu {name} neexistuje.' },
  costlyPattern: {
    en: 'The regular expression takes too long on this log. Avoid a repeat inside a repeat, as in (a+)+.',
    cs: 'Regulární výraz trvá na tomto logu příliš dlouho. Vyhněte se opakování uvnitř opakování, jako je (a+)+.',
  },
  badCursor: {
    en: 'The cursor is not one that a search or a follow has given.',
    cs: 'Tento kurzor nepochází z hledání ani ze sledování logu.',
  },
})
