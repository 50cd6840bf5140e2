import { catalogue } from '../catalogue.ts'

/** Why a datagram is refused, and what becomes of a command that is sent as one. */
export const aboutDatagrams = catalogue('datagrams', {
  shorterThanHeader: {
    en: 'Length mismatch: {length} bytes are less than a header',
    cs: 'Nesouhlasí délka: {length} B je méně než hlavička',
  },
  wrongLength: {
    en: 'Length mismatch: {length} bytes, but the header says {size}',
    cs: 'Nesouhlasí délka: {length} B, ale hlavička uvádí {size}',
  },
  unknownMagic: { en: 'Unknown magic', cs: 'Neznámá úvodní značka' },
  unknownVersion: { en: 'Unknown version {version}', cs: 'Neznámá verze {version}' },
  unknownKind: { en: 'Unknown kind {kind}', cs: 'Neznámý druh {kind}' },
  unknownFlags: { en: 'Unknown flags 0x{flags}', cs: 'Neznámé příznaky 0x{flags}' },
  polled: {
    en: 'The device is polled, and sends no datagrams',
    cs: 'Zařízení se vyčítá a datagramy neposílá',
  },
  wrongAddress: {
    en: 'Wrong address: the static IP is {address}',
    cs: 'Nesprávná adresa: statická IP je {address}',
  },
  wrongSignature: { en: 'Wrong or missing signature', cs: 'Podpis je nesprávný, nebo chybí' },
  wrongEtalon: {
    en: 'Etalon mismatch: expected {expected}, received {received}',
    cs: 'Nesouhlasí etalon: očekáván {expected}, přijat {received}',
  },
  sliceOutside: {
    en: 'The slice of {length} bytes at offset {offset} is outside the image of {size} bytes',
    cs: 'Úsek o {length} B od pozice {offset} leží mimo obraz o {size} B',
  },
  sliceCuts: {
    en: 'The slice of {length} bytes at offset {offset} cuts through a variable',
    cs: 'Úsek o {length} B od pozice {offset} přetíná proměnnou',
  },
  stuck: {
    en: 'Its boot and sequence numbers went back. It has a key, so it is ignored until it is reset',
    cs: 'Jeho číslo startu a pořadové číslo klesly. Má klíč, a tak se ignoruje, dokud se jeho pořadí nevynuluje',
  },
  unreadRecord: {
    en: "Value cacher error: the device's record cannot be read",
    cs: 'Hodnoty nelze uložit: záznam zařízení nejde přečíst',
  },

  needsAddressOrKey: {
    en: '{name} takes no commands: it needs a static IP or a key.',
    cs: 'Zařízení {name} nepřijímá povely: potřebuje statickou IP nebo klíč.',
  },
  notHeard: {
    en: '{name} has not been heard, so its address is unknown.',
    cs: 'Zařízení {name} se dosud neozvalo, a tak jeho adresa není známa.',
  },
  noPort: {
    en: '{name} takes no commands: its port is 0.',
    cs: 'Zařízení {name} nepřijímá povely: jeho port je 0.',
  },
  unreachable: {
    en: 'The device could not be reached: {cause}.',
    cs: 'Se zařízením se nepodařilo spojit: {cause}.',
  },
  otherLayout: {
    en: 'The device refused the command: it has another layout.',
    cs: 'Zařízení povel odmítlo: má jiné rozložení proměnných.',
  },
  staleCommand: {
    en: 'The device refused the command: it takes the command for a stale or repeated one.',
    cs: 'Zařízení povel odmítlo: považuje ho za starý nebo opakovaný.',
  },
  unknownAddress: {
    en: 'The device refused the command: it has no such address.',
    cs: 'Zařízení povel odmítlo: takovou adresu nemá.',
  },
  badValue: {
    en: 'The device refused the command: it does not take that value.',
    cs: 'Zařízení povel odmítlo: tuto hodnotu nepřijímá.',
  },
  notNow: {
    en: 'The device refused the command: it cannot do that now.',
    cs: 'Zařízení povel odmítlo: teď to nemůže provést.',
  },
  otherAnswer: {
    en: 'The device refused the command: it answered with code {code}.',
    cs: 'Zařízení povel odmítlo: odpovědělo kódem {code}.',
  },
})
