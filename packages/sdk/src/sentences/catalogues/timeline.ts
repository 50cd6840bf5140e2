import { catalogue } from '../catalogue.ts'

/** How a device is now, what would mend it, and the entries of its timeline. */
export const aboutTimeline = catalogue('timeline', {
  isHeard: {
    en: '{device} is heard. Its last message came at {time}.',
    cs: '{device} se ozývá. Poslední zpráva přišla v {time}.',
  },
  isPartlyRead: {
    en: '{device} is partly read. Its last message came at {time}.',
    cs: '{device} se čte jen zčásti. Poslední zpráva přišla v {time}.',
  },
  isSilent: {
    en: '{device} is silent. Its last message came at {time}.',
    cs: '{device} mlčí. Poslední zpráva přišla v {time}.',
  },
  isFallingSilent: {
    en: '{device} has not been heard since {time}. It counts as silent after {#timeout} s.',
    cs: '{device} se neozvalo od {time}. Za mlčící se považuje po {#timeout} s.',
  },
  isNeverHeard: { en: '{device} has never been heard.', cs: '{device} se dosud nikdy neozvalo.' },
  isOutOfService: { en: '{device} is out of service.', cs: '{device} je mimo provoz.' },
  isComputed: { en: '{device} only computes.', cs: '{device} jen počítá.' },
  isDeleted: { en: '{device} no longer exists.', cs: '{device} už neexistuje.' },
  wasSilent: {
    en: 'It was not heard from {from} to {to}.',
    cs: 'Neozývalo se od {from} do {to}.',
  },
  wasFirstHeard: { en: 'It was first heard at {to}.', cs: 'Poprvé se ozvalo v {to}.' },
  isCut: {
    en: 'More happened than a timeline holds. It shows what lies nearest to the incident.',
    cs: 'Stalo se víc, než se na časovou osu vejde. Ukazuje to, co je události nejblíž.',
  },
  whichDevice: {
    en: 'Give either a device or a deviceId.',
    cs: 'Zadejte buď device, nebo deviceId.',
  },
  inFuture: {
    en: 'The time to look around is still to come.',
    cs: 'Čas, kolem kterého se má hledat, teprve nastane.',
  },

  undo: { en: 'Take back revision {revision}', cs: 'Vrátit revizi {revision}' },
  undoWide: {
    en: 'Take back revision {revision}, which changed {#others} other {others|record|records} too',
    cs: 'Vrátit revizi {revision}, která změnila i {#others} {others|další záznam|další záznamy|dalších záznamů}',
  },
  allowAddress: {
    en: 'Have a super admin allow {address}',
    cs: 'Nechat superadmina povolit {address}',
  },
  setAddress: {
    en: 'If the device has really moved, make {address} its static IP',
    cs: 'Pokud se zařízení opravdu přesunulo, nastavit mu statickou IP {address}',
  },
  setKey: {
    en: "Give the server the controller's key, in hex on standard input",
    cs: 'Předat serveru klíč řídicího systému, šestnáctkově na standardním vstupu',
  },
  removeKey: {
    en: 'Or accept its datagrams unsigned, from anybody',
    cs: 'Nebo přijímat jeho datagramy bez podpisu, od kohokoli',
  },
  reset: {
    en: 'If its controller was changed or restarted, take its next datagram',
    cs: 'Pokud byl jeho řídicí systém vyměněn nebo restartován, přijmout jeho příští datagram',
  },
  returnToService: { en: 'Put it back in service', cs: 'Vrátit ho do provozu' },
  test: { en: 'Try to read it now', cs: 'Zkusit ho teď přečíst' },
  status: { en: 'See what else is affected', cs: 'Zjistit, čeho dalšího se to týká' },
  history: { en: 'See its changes', cs: 'Prohlédnout jeho změny' },

  firstHeard: { en: 'First message, from {address}', cs: 'První zpráva, z {address}' },
  lastMessage: { en: 'Last message, from {address}', cs: 'Poslední zpráva, z {address}' },
  heardAgain: { en: 'Heard again, from {address}', cs: 'Znovu se ozvalo, z {address}' },
  layoutHeard: { en: 'Began to send the etalon {value}', cs: 'Začalo posílat etalon {value}' },
  refusal: { en: 'Refused a datagram from {address}', cs: 'Odmítnut datagram z {address}' },
  refusals: {
    en: 'Refused {#count} datagrams from {address} until {until}',
    cs: 'Odmítnuty datagramy ({#count}) z {address} do {until}',
  },
  failedPoll: { en: 'A poll failed', cs: 'Čtení selhalo' },
  failedPolls: {
    en: '{#count} polls failed until {until}',
    cs: 'Neúspěšná čtení ({#count}) do {until}',
  },
  unknownIdentificator: {
    en: 'No device has the identificator {value}',
    cs: 'Identifikátor {value} nemá žádné zařízení',
  },
  raised: { en: 'Alarm raised', cs: 'Alarm vznikl' },
  eased: { en: 'Alarm eased', cs: 'Alarm se zmírnil' },
  returned: { en: 'Alarm returned', cs: 'Alarm odezněl' },
  acknowledged: { en: 'Alarm acknowledged', cs: 'Alarm kvitován' },
  shelved: { en: 'Alarm shelved', cs: 'Alarm odložen' },
  unshelved: { en: 'Alarm unshelved', cs: 'Odložení alarmu skončilo' },
  suppressed: { en: 'Alarm suppressed', cs: 'Alarm potlačen' },
  removed: { en: 'Alarm removed', cs: 'Alarm odstraněn' },
  write: { en: 'Command {variable} = {value}', cs: 'Povel {variable} = {value}' },
  saveToFlash: { en: 'Command to save to flash', cs: 'Povel k uložení do flash' },
  confirmed: { en: 'the device confirmed it', cs: 'zařízení ho potvrdilo' },
  refused: { en: 'the device refused it', cs: 'zařízení ho odmítlo' },
  noAnswer: { en: 'the device did not confirm it', cs: 'zařízení ho nepotvrdilo' },
  unsent: { en: 'it did not go out', cs: 'neodešel' },
  sent: { en: 'Message sent to {address}', cs: 'Zpráva odeslána na {address}' },
  pending: { en: 'Message to {address} waits', cs: 'Zpráva pro {address} čeká' },
  failed: { en: 'Message to {address} failed', cs: 'Zprávu pro {address} se nepodařilo odeslat' },
  notSent: { en: 'Message to {address} not sent', cs: 'Zpráva pro {address} neodeslána' },
  digested: {
    en: 'Message to {address} joined to another',
    cs: 'Zpráva pro {address} připojena k jiné',
  },
  nobodyTold: { en: 'Nobody was told', cs: 'Nikdo nebyl upozorněn' },
  change: { en: 'Revision {revision} by {author}', cs: 'Revize {revision}, autor {author}' },
  keySet: { en: 'Key set', cs: 'Klíč nastaven' },
  keyRemoved: { en: 'Key removed', cs: 'Klíč odebrán' },
  sequenceReset: { en: 'Boot and sequence numbers reset', cs: 'Pořadí vynulováno' },
  outOfService: { en: 'Taken out of service until {until}', cs: 'Vyřazeno z provozu do {until}' },
  inService: { en: 'Put back in service', cs: 'Vráceno do provozu' },
  addressAllowed: { en: 'Address {address} allowed', cs: 'Adresa {address} povolena' },
  addressWithdrawn: { en: 'Address {address} withdrawn', cs: 'Adresa {address} odebrána' },
  gap: { en: 'Gap in the recording until {until}', cs: 'Mezera v záznamu do {until}' },
  later: {
    en: 'Something that this version cannot put in words',
    cs: 'Něco, co tato verze neumí popsat',
  },
  by: { en: '{@what} by {author}', cs: '{@what} ({author})' },
  detailed: { en: '{@what}: {@details| · }', cs: '{@what}: {@details| · }' },
})
