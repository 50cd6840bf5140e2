import { catalogue } from '../catalogue.ts'

/** What the evidence shows of a device. Each time in them is worded by whoever shows it. */
export const aboutFindings = catalogue('findings', {
  since: { en: 'since {from}', cs: 'od {from}' },
  between: { en: 'from {from} to {to}', cs: 'od {from} do {to}' },

  healthy: {
    en: 'Nothing on record kept it from being heard {@span}.',
    cs: 'Podle záznamů mu {@span} nic nebránilo se ozývat.',
  },
  computed: {
    en: 'All its variables are computed, so it sends nothing. Ask about the devices that they read.',
    cs: 'Všechny jeho proměnné jsou počítané, a tak nic neposílá. Ptejte se na zařízení, ze kterých čtou.',
  },
  deleted: {
    en: 'It was deleted by {author} at {time}, in revision {revision}.',
    cs: 'Smazal(a) ho {author} v {time}, v revizi {revision}.',
  },
  outOfService: {
    en: '{author} took it out of service until {to}, so its silence raises no alarm: {reason}',
    cs: '{author} ho vyřadil(a) z provozu do {to}, a tak jeho mlčení nevyvolá alarm: {reason}',
  },
  neverHeard: {
    en: 'Nothing came with its identificator {expected} after it was added, not even a refused datagram. Velin cannot tell why. Check where the controller sends to, and with which identificator.',
    cs: 'S jeho identifikátorem {expected} po jeho přidání nepřišlo nic, ani odmítnutý datagram. Velin neumí říct proč. Zkontrolujte, kam řídicí systém posílá a s jakým identifikátorem.',
  },
  notYetHeard: {
    en: 'Nothing had come from it before {to}.',
    cs: 'Před {to} od něj ještě nic nepřišlo.',
  },
  stopped: {
    en: 'It simply stopped: nothing arrived {@span}, not even a refused datagram, and no change explains that. Velin cannot tell whether its power, its network or the controller failed.',
    cs: 'Prostě přestalo posílat: {@span} od něj nepřišlo nic, ani odmítnutý datagram, a žádná změna to nevysvětluje. Velin neumí říct, zda selhalo napájení, síť, nebo řídicí systém.',
  },
  unrecorded: {
    en: 'Velin does not know why it was not heard {@span}: no refusal or failed poll of that time is on record.',
    cs: 'Velin neví, proč se {@span} neozývalo: z té doby není zaznamenáno žádné odmítnutí ani neúspěšné čtení.',
  },
  serverDown: {
    en: 'The server did not record {@span}, so no device could be heard.',
    cs: 'Server {@span} nezaznamenával, a tak nemohl slyšet žádné zařízení.',
  },
  notBack: {
    en: 'It has not come back {@span}, when that ended. Its next message may not be due yet, or it may have stopped as well: Velin can tell once its timeout has passed again.',
    cs: 'Ani {@span}, kdy to skončilo, se neozvalo. Jeho další zpráva možná teprve přijde, nebo také přestalo posílat: Velin to pozná, až znovu uplyne jeho časový limit.',
  },
  serverLost: {
    en: 'The server lost some of what devices sent {@span}.',
    cs: 'Server {@span} ztratil část toho, co zařízení poslala.',
  },
  layoutChanged: {
    en: 'Its layout was changed by {author} at {time}, in revision {revision}, and every datagram {@span} has the old etalon {received} and is refused. The server expects {expected}.',
    cs: 'Jeho rozložení změnil(a) {author} v {time}, v revizi {revision}, a každý datagram {@span} má starý etalon {received} a je odmítnut. Server očekává {expected}.',
  },
  wentBack: {
    en: 'It had already sent a newer layout, so the controller has gone back to an earlier program.',
    cs: 'Novější rozložení už posílalo, řídicí systém se tedy vrátil ke staršímu programu.',
  },
  oldLayout: {
    en: 'Its layout was changed by {author} at {time}, in revision {revision}, and every datagram {@span} has the old etalon {received}, not {expected}. They are accepted, but until the controller has the new program, new variables have no value and commands are refused.',
    cs: 'Jeho rozložení změnil(a) {author} v {time}, v revizi {revision}, a každý datagram {@span} má starý etalon {received}, ne {expected}. Přijímají se, ale dokud řídicí systém nedostane nový program, nové proměnné nemají hodnotu a povely jsou odmítány.',
  },
  unknownLayout: {
    en: "Its datagrams {@span} have the etalon {received} in place of {expected}, and no earlier upload is known to have had it. The controller's program and the uploaded files differ: upload the files of that program.",
    cs: 'Jeho datagramy mají {@span} etalon {received} místo {expected} a není známo, že by ho měly dříve nahrané soubory. Program řídicího systému se od nahraných souborů liší: nahrajte soubory tohoto programu.',
  },
  wrongKey: {
    en: 'Its datagrams {@span} have a wrong or missing signature: the controller does not sign with the key that the server has.',
    cs: 'Jeho datagramy mají {@span} nesprávný podpis, nebo žádný: řídicí systém nepodepisuje klíčem, který má server.',
  },
  keyGiven: {
    en: 'That key was set by {author} at {time}.',
    cs: 'Tento klíč nastavil(a) {author} v {time}.',
  },
  wrongAddress: {
    en: 'Its datagrams {@span} come from {received}, and are refused because its static IP is {expected}.',
    cs: 'Jeho datagramy přicházejí {@span} z {received} a jsou odmítány, protože jeho statická IP je {expected}.',
  },
  wrongIdentificator: {
    en: 'Datagrams from {address} {@span} have the identificator {received}, which no device has. Its own is {expected}.',
    cs: 'Datagramy z {address} mají {@span} identifikátor {received}, který žádné zařízení nemá. Jeho vlastní je {expected}.',
  },
  identificatorChanged: {
    en: 'Its identificator went from {received} to {expected}, and nothing came with the new one {@span}.',
    cs: 'Jeho identifikátor se změnil z {received} na {expected} a s novým {@span} nic nepřišlo.',
  },
  setBy: {
    en: 'That was set by {author} at {time}, in revision {revision}.',
    cs: 'Nastavil(a) to {author} v {time}, v revizi {revision}.',
  },
  sequenceBack: {
    en: 'Its boot and sequence numbers went back, as after a change of controller or when a recording is replayed. It has a key, so it is ignored {@span}.',
    cs: 'Jeho číslo startu a pořadové číslo klesly, jako po výměně řídicího systému nebo při přehrání záznamu. Má klíč, a tak se {@span} ignoruje.',
  },
  nowPolled: {
    en: 'It sends datagrams, which are refused {@span} because it is set to be polled.',
    cs: 'Posílá datagramy, které jsou {@span} odmítány, protože je nastaveno k vyčítání.',
  },
  refused: {
    en: 'Its datagrams {@span} arrive, but are refused: {@reason}.',
    cs: 'Jeho datagramy {@span} přicházejí, ale jsou odmítány: {@reason}.',
  },
  someRefused: {
    en: 'It is heard, but other datagrams with its identificator were refused {@span}, the last from {address}: {@reason}.',
    cs: 'Ozývá se, ale jiné datagramy s jeho identifikátorem byly {@span} odmítány, poslední z {address}: {@reason}.',
  },
  somePollsFail: {
    en: 'It is heard, but some polls failed {@span}. {@reason}',
    cs: 'Ozývá se, ale některá čtení {@span} selhala. {@reason}',
  },
  notAllowed: {
    en: 'It is not polled {@span}, because {address} is not among the addresses that the project may reach.',
    cs: 'Nevyčítá se {@span}, protože {address} není mezi adresami, kam projekt smí.',
  },
  withdrawnBy: {
    en: 'That address was withdrawn by {author} at {time}.',
    cs: 'Tuto adresu odebral(a) {author} v {time}.',
  },
  connectionChanged: {
    en: 'Its connection settings were changed by {author} at {time}, in revision {revision}, and every poll {@span} failed. {@reason}',
    cs: 'Nastavení jeho spojení změnil(a) {author} v {time}, v revizi {revision}, a každé čtení {@span} selhalo. {@reason}',
  },
  connectionDown: {
    en: 'All {#count} devices that were answering on its connection {address} fell silent together, so the fault lies in the gateway or on the way to it. Every poll {@span} failed. {@reason}',
    cs: 'Všechna zařízení ({#count}), která na jeho spojení {address} odpovídala, se odmlčela naráz, chyba je tedy v bráně nebo na cestě k ní. Každé čtení {@span} selhalo. {@reason}',
  },
  lineDown: {
    en: 'All {#count} devices that were answering on its connection {address} fell silent together, though the connection can be opened: look at the line behind it. Every poll {@span} failed. {@reason}',
    cs: 'Všechna zařízení ({#count}), která na jeho spojení {address} odpovídala, se odmlčela naráz, ačkoli spojení jde otevřít: podívejte se na linku za ním. Každé čtení {@span} selhalo. {@reason}',
  },
  othersFailedToo: {
    en: 'No other device on its connection {address} answered either {@span}, which points to the gateway or its line. {@reason}',
    cs: 'Na jeho spojení {address} {@span} neodpovídalo ani žádné jiné zařízení, což ukazuje na bránu nebo její linku. {@reason}',
  },
  unitSilent: {
    en: 'Other devices on its connection {address} answered, but every poll of this one {@span} failed. {@reason}',
    cs: 'Jiná zařízení na jeho spojení {address} odpovídala, ale každé čtení tohoto {@span} selhalo. {@reason}',
  },
  pollFails: {
    en: 'Every poll {@span} failed. {@reason} No other device on its connection tells whether the fault is in the device or on the way to it.',
    cs: 'Každé čtení {@span} selhalo. {@reason} Žádné jiné zařízení na jeho spojení neukazuje, zda je chyba v zařízení, nebo na cestě k němu.',
  },
  readRefused: {
    en: 'Some of its addresses cannot be read {@span}. {@reason}',
    cs: 'Některé jeho adresy nelze {@span} přečíst. {@reason}',
  },
  addressSilent: {
    en: 'All {#count} devices that were sending from {address} fell silent together, and nothing came {@span}. That points to their router, its link or its power.',
    cs: 'Všechna zařízení ({#count}), která posílala z {address}, se odmlčela naráz a {@span} nic nepřišlo. To ukazuje na jejich směrovač, jeho připojení nebo napájení.',
  },
  projectSilent: {
    en: 'All {#count} devices of the project that were being heard fell silent together, and nothing came {@span} although the server was recording. That points to a network that they share, or to the way into the server.',
    cs: 'Všechna zařízení projektu, která se ozývala ({#count}), se odmlčela naráz a {@span} nic nepřišlo, ačkoli server zaznamenával. To ukazuje na jejich společnou síť nebo na cestu k serveru.',
  },
  partlyRead: {
    en: 'It is heard, but some of its variables have no value {@span}.',
    cs: 'Ozývá se, ale některé jeho proměnné nemají {@span} hodnotu.',
  },
  comesAndGoes: {
    en: 'It fell silent {#count} times {@span}. Its link may be poor, or its timeout shorter than the time between its messages.',
    cs: 'Odmlčelo se {#count}krát {@span}. Může mít špatné připojení, nebo časový limit kratší než dobu mezi zprávami.',
  },
  later: {
    en: 'The server found something that this version cannot put in words.',
    cs: 'Server zjistil něco, co tato verze neumí popsat.',
  },

  othersHeard: {
    en: '{#count} other {count|device was|devices were} heard meanwhile.',
    cs: 'Mezitím se {count|ozývalo|ozývala|ozývalo} {#count} {count|další|další|dalších} zařízení.',
  },
  silentWithIt: { en: 'Fell silent with it: {@names}.', cs: 'Odmlčela se s ním: {@names}.' },
  without: { en: 'Without a value: {@names}.', cs: 'Bez hodnoty: {@names}.' },
  andOthers: { en: '{names} and {#count} besides', cs: '{names} a další ({#count})' },
  notProven: {
    en: 'This is likely, but not proven.',
    cs: 'Je to pravděpodobné, ale ne prokázané.',
  },
  isOver: { en: 'That is over.', cs: 'To už skončilo.' },
  together: { en: '{@sentences| }', cs: '{@sentences| }' },
})
