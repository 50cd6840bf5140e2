import { catalogue } from '../catalogue.ts'

/** Why a rename cannot be made, and what deserves a look in one. */
export const aboutRenames = catalogue('renames', {
  nothingAsked: {
    en: 'Name a device or a variable to rename.',
    cs: 'Uveďte zařízení nebo proměnnou k přejmenování.',
  },
  tooMany: {
    en: 'At most {max} names can change at once.',
    cs: 'Počet názvů, které lze změnit najednou, je nejvýše {max}.',
  },
  needsOwner: {
    en: 'Give either the device or the template of the variable {name}.',
    cs: 'U proměnné {name} uveďte buď zařízení, nebo šablonu.',
  },
  noDevice: { en: 'There is no device {name}.', cs: 'Zařízení {name} neexistuje.' },
  noTemplate: { en: 'There is no template {name}.', cs: 'Šablona {name} neexistuje.' },
  noVariable: { en: '{owner} has no variable {name}.', cs: '{owner} nemá proměnnou {name}.' },
  heldByFormer: {
    en: '{@cause}. To rename that device, write {former} in the column renamedFrom',
    cs: '{@cause}. Chcete-li je přejmenovat, napište {former} do sloupce renamedFrom',
  },
  notKept: {
    en: 'This server cannot rename, and would ignore the renamedFrom of {name}.',
    cs: 'Tento server neumí přejmenovávat a renamedFrom u {name} by přešel.',
  },
  twice: { en: '{name} is given two new names.', cs: 'Pro {name} jsou uvedeny dva nové názvy.' },
  deviceTaken: {
    en: 'Another device is called {name}.',
    cs: 'Název {name} má jiné zařízení.',
  },
  variableTaken: {
    en: 'Another variable of {owner} is called {name}.',
    cs: 'Název {name} má v {owner} jiná proměnná.',
  },
  notTwoParts: {
    en: 'Write {name} as OBJECT.VARIABLE. A variable stays in its device.',
    cs: 'Zapište {name} jako OBJEKT.PROMĚNNÁ. Proměnná zůstává ve svém zařízení.',
  },
  renameInTemplate: {
    en: '{@cause} The command is: velin variable rename {from} {to}',
    cs: '{@cause} Příkaz je: velin variable rename {from} {to}',
  },
  takenByTemplate: {
    en: '{name} is a variable of the template {template}, which {owner} follows. Choose another name.',
    cs: '{name} je proměnná šablony {template}, kterou se {owner} řídí. Zvolte jiný název.',
  },
  ofTemplate: {
    en: '{name} is a variable of the template {template}, which {owner} follows. Rename it there, for all of its devices.',
    cs: '{name} je proměnná šablony {template}, kterou se {owner} řídí. Přejmenujte ji tam, pro všechna její zařízení.',
  },
  sentTwice: {
    en: 'In {owner}, both {first} and {second} would be sent as {sentAs}. Give one of them another sentAs.',
    cs: 'V {owner} by se {first} i {second} odesílaly jako {sentAs}. Dejte jedné z nich jiné sentAs.',
  },
  bothNames: {
    en: '{to} is renamed from {from}, but the files still have {from} too. Remove it, or the renamedFrom.',
    cs: '{to} vzniká přejmenováním z {from}, ale v souborech je dál i {from}. Odstraňte buď to, nebo renamedFrom.',
  },
  needsIdentificators: {
    en: '{to} trades its name with another device. Give their identificators, which tell whether that is done.',
    cs: '{to} si vyměňuje název s jiným zařízením. Uveďte jejich identifikátory, podle nichž se pozná, zda už se tak stalo.',
  },
  unknownFormer: {
    en: '{name} is added as new, since there is no {from} to rename.',
    cs: '{name} se přidává nově, protože {from} k přejmenování neexistuje.',
  },
  tradedAlready: {
    en: 'In {owner}, {names} are taken to have traded their names already. A renamed variable keeps its row.',
    cs: 'V {owner} se má za to, že si {names} názvy už vyměnily. Přejmenovaná proměnná zůstává na svém řádku.',
  },
  namedInVain: {
    en: 'The extraConf of {username} named {name}, which did not exist. It now names {vacated}, so that the rename gives no access.',
    cs: 'V extraConf uživatele {username} bylo {name}, které neexistovalo. Nyní je tam {vacated}, aby přejmenování nedalo žádný přístup.',
  },
  keptNames: {
    en: 'The files of {owner} have names from before a rename, which stays: {names}.',
    cs: 'Soubory {owner} mají názvy z doby před přejmenováním, které zůstává: {names}.',
  },
  oldNamesRead: {
    en: 'Names from before a rename are read as the new ones in the files of {names}. Bring those up to date, or export.',
    cs: 'Názvy z doby před přejmenováním se čtou jako nové v souborech: {names}. Upravte je, nebo exportujte.',
  },
  sentAsUnwritten: {
    en: 'The files of {owner} do not give the sentAs of {names}, so on a new server they make another etalon. Add that column, or export.',
    cs: 'Soubory {owner} neuvádějí sentAs u {names}, a tak na novém serveru dají jiný etalon. Doplňte tento sloupec, nebo exportujte.',
  },
  sentAsOwn: {
    en: 'Where {owner} is new, its etalon has the present names of {names}. If the controller still sends the earlier ones, give those as sentAs.',
    cs: 'Kde {owner} teprve vzniká, má v etalonu dnešní názvy {names}. Pokud řídicí systém dál odesílá dřívější, uveďte je jako sentAs.',
  },
  looksRenamed: {
    en: '{to} looks like {from} under a new name. To keep its recordings, Codes and bindings, write {former} in its column renamedFrom.',
    cs: '{to} vypadá jako {from} pod novým názvem. Mají-li zůstat záznamy, kódy a vazby, napište do sloupce renamedFrom {former}.',
  },
  moreWarnings: {
    en: 'More warnings of renames: {count}.',
    cs: 'Další varování k přejmenování: {count}.',
  },
  wouldWiden: {
    en: '{username} would get to see {names}. Rename it back with a command or in the console',
    cs: 'uživatel {username} by nově viděl {names}. Přejmenujte zpět příkazem nebo v konzoli',
  },
})
