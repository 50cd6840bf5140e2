import { catalogue } from '../catalogue.ts'

/** What the rules of names, projects, members and sets of files refuse. */
export const aboutRules = catalogue('rules', {
  at: { en: '{place}: {@message}', cs: '{place}: {@message}' },
  list: { en: '{@items|; }', cs: '{@items|; }' },
  andMore: { en: 'and {count} more', cs: 'a {#count} {count|další|další|dalších}' },
  notJson: {
    en: '{@subject} is not valid JSON: {cause}.',
    cs: '{@subject} není platný JSON: {cause}.',
  },
  controlInName: {
    en: 'A name cannot hold a line break or another control character',
    cs: 'Název nesmí obsahovat zalomení řádku ani jiný řídicí znak',
  },
  longName: { en: 'A name has at most {max} characters', cs: 'Název má nejvýše {max} znaků' },
  status: {
    en: 'The status is 1 (Active), 2 (In edit) or 3 (Suspended)',
    cs: 'Stav je 1 (aktivní), 2 (v úpravách) nebo 3 (pozastavený)',
  },
  rightsLevel: {
    en: 'The rights level is from 0 to {max}',
    cs: 'Úroveň oprávnění je od 0 do {max}',
  },
  presetName: {
    en: 'A preset cannot be called "." or ".."',
    cs: 'Předvolba se nemůže jmenovat „.“ ani „..“',
  },
  secondEquals: {
    en: 'The extraConf has a second "=" at position {position}.',
    cs: 'Na pozici {position} je druhé „=“.',
  },
  semicolonInStation: {
    en: 'The extraConf has a ";" in a station name at position {position}.',
    cs: 'Na pozici {position} je „;“ v názvu stanice.',
  },
  noStationBeforeEquals: {
    en: 'The extraConf has no station before "=" at position {position}.',
    cs: 'Na pozici {position} chybí stanice před „=“.',
  },
  strayBar: {
    en: 'The extraConf has an unexpected "|" at position {position}.',
    cs: 'Na pozici {position} je nečekané „|“.',
  },
  noStationBeforeBar: {
    en: 'The extraConf has no station before "|" at position {position}.',
    cs: 'Na pozici {position} chybí stanice před „|“.',
  },
  needsStation: {
    en: 'An extraConf needs a station, or it would allow them all.',
    cs: 'V extraConf musí být aspoň jedna stanice, jinak by povoloval všechny.',
  },
  noStation: { en: 'The project has no station "{name}".', cs: 'Projekt nemá stanici „{name}“.' },
  noObject: {
    en: 'The station "{name}" has no object "{object}".',
    cs: 'Stanice „{name}“ nemá objekt „{object}“.',
  },
  noDisplay: { en: 'The project has no display "{id}".', cs: 'Projekt nemá obrazovku „{id}“.' },
  notDeviceFile: {
    en: '{file} is not a .COM, .MAP or .COMEXT file',
    cs: '{file} není soubor .COM, .MAP ani .COMEXT',
  },
  oneDot: {
    en: '{file} must have a name and exactly one dot',
    cs: '{file} musí mít název a právě jednu tečku',
  },
  namesDiffer: {
    en: 'the names {first} and {other} differ',
    cs: 'názvy {first} a {other} se liší',
  },
  repeatedKind: {
    en: '{@files| and } are each a {kind} file',
    cs: '{@files| a } jsou soubory téhož druhu {kind}',
  },
  missingFile: { en: '{file} is missing', cs: 'chybí {file}' },
  because: { en: '{@what}: {@cause}', cs: '{@what}: {@cause}' },
})
