import { importerSentences } from './czech-importer.ts'

const rules = {
  'The command was over 5 s old. Nothing was sent.': 'Povel byl starší než 5 s. Nic se neodeslalo.',
  'The answer was {exception}. The command may or may not have been carried out.':
    'Odpovědí bylo: {exception}. Povel mohl, ale nemusel být proveden.',
  "The device's answer has the {field} {found} in place of {sent}. The command may or may not have been carried out.":
    'Odpověď zařízení má v poli {field} {found} místo {sent}. Povel mohl, ale nemusel být proveden.',
  'A name has at most {max} characters': 'Název má nejvýše {max} znaků',
  'A name cannot hold a line break or another control character':
    'Název nesmí obsahovat zalomení řádku ani jiný řídicí znak',
  'A preset cannot be called "." or ".."': 'Předvolba se nemůže jmenovat „.“ ani „..“',
  'A port is a whole number up to {max}': 'Port je celé číslo do {max}',
  'Identificator is required': 'Vyplňte identifikátor',
  'Identificator has to be a whole number from 1 to {max}':
    'Identifikátor musí být celé číslo od 1 do {max}',
  'Select JPG images first': 'Nejprve vyberte obrázky JPG',
  'The Modbus port is from 1 to {max}': 'Port Modbusu je od 1 do {max}',
  'The Modbus unit is from 0 to 255': 'Jednotka Modbusu je od 0 do 255',
  'The deadband cannot be negative': 'Hystereze nesmí být záporná',
  'The delay cannot be negative': 'Zpoždění nesmí být záporné',
  'The divider is any number but 0': 'Dělitel je libovolné číslo kromě 0',
  'The height cannot be negative': 'Výška nesmí být záporná',
  'The width cannot be negative': 'Šířka nesmí být záporná',
  'The host has to be a host name or an IP address': 'Zadejte název hostitele nebo IP adresu',
  'The interval is from 0.1 to 86400 seconds': 'Interval je od 0,1 do 86400 sekund',
  'The limit "below" has to be less than the limit "above"': 'Dolní mez musí být menší než horní',
  'The static IP has to be an IPv4 or IPv6 address': 'Statická IP musí být adresa IPv4 nebo IPv6',
  'The subfolder has to be one plain name': 'Podsložka musí být jeden prostý název',
  'The timeout is a whole number of seconds, from 1 to a year':
    'Časový limit je celý počet sekund, od 1 do jednoho roku',
  'The trend period is at least 1 minute': 'Perioda trendu je nejméně 1 minuta',
  'The trigger is 1 (rising), 2 (falling) or 3 (any)':
    'Spouštění je 1 (náběžná hrana), 2 (sestupná) nebo 3 (každá změna)',
  'The status is 1 (Active), 2 (In edit) or 3 (Suspended)':
    'Stav je 1 (aktivní), 2 (v úpravách) nebo 3 (pozastavený)',
  'The rights level is from 0 to {max}': 'Úroveň oprávnění je od 0 do {max}',
  'The file "{name}" does not hold a JPEG image': 'Soubor „{name}“ neobsahuje obrázek JPEG',
  'The image "{name}" has to be a JPG or JPEG with exactly one dot in its name':
    'Obrázek „{name}“ musí být JPG nebo JPEG s právě jednou tečkou v názvu',
  'The type "{text}" is not 0 (none), 1 (8bit), 2 (saveToFlash), or 12 or 21 (both).':
    'Typ „{text}“ není 0 (žádný), 1 (8bit), 2 (saveToFlash) ani 12 či 21 (obojí).',
}

const extraConf = {
  'The extraConf has a second "=" at position {at}.': 'Na pozici {at} je druhé „=“.',
  'The extraConf has a ";" in a station name at position {at}.':
    'Na pozici {at} je „;“ v názvu stanice.',
  'The extraConf has no station before "{sign}" at position {at}.':
    'Na pozici {at} chybí stanice před „{sign}“.',
  'The extraConf has an unexpected "|" at position {at}.': 'Na pozici {at} je nečekané „|“.',
  'The project has no display "{id}".': 'Projekt nemá obrazovku „{id}“.',
  'The project has no station "{name}".': 'Projekt nemá stanici „{name}“.',
  'The station "{name}" has no object "{object}".': 'Stanice „{name}“ nemá objekt „{object}“.',
}

const refusals = {
  'You are no longer a super admin, so nothing was changed.':
    'Už nejste superadministrátor, proto se nic nezměnilo.',
  'Nothing more of the request came for {seconds} seconds, so nothing was changed.':
    'Zbytek požadavku nedorazil do {seconds} s, proto se nic nezměnilo.',
  'A request holds at most {max} files.': 'Jeden požadavek pojme nejvýše {max} souborů.',
  "All of the server's database connections are busy (VELIN_DATABASE_CONNECTIONS).":
    'Všechna spojení serveru s databází jsou obsazena (VELIN_DATABASE_CONNECTIONS).',
  'The connection to {url} failed: {cause}.': 'Spojení s {url} selhalo: {cause}.',
  '{url} did not answer within {seconds} s.': 'Server {url} neodpověděl do {seconds} s.',
  'The server answered with status {status}.': 'Server odpověděl stavem {status}.',
  'The server failed to do this. Its log has the cause.':
    'Na serveru došlo k chybě. Příčina je v jeho logu.',
  'It had waited for over a day.': 'Čekala déle než den.',
  'The server has no SMS gateway.': 'Server nemá SMS bránu.',
  'The server has no SMTP server.': 'Server nemá nastavený SMTP server.',
  'The server is stopping.': 'Server se vypíná.',
  "This server cannot do that: it answers only the specification's calls.":
    'Tento server to neumí: odpovídá jen na volání ze specifikace.',
  'The name or the password is wrong.': 'Jméno nebo heslo není správné.',
  'The old password is wrong.': 'Staré heslo není správné.',
  'Too many failed sign-ins. Try again in {seconds} seconds.':
    'Příliš mnoho neúspěšných přihlášení. Zkuste to znovu za {seconds} s.',
  'The last super admin cannot be demoted or deleted.':
    'Posledního superadmina nelze zbavit práv ani smazat.',
  'You cannot delete your own account.': 'Vlastní účet smazat nelze.',
  'This user is in a project that you do not administer, so ask a super admin.':
    'Uživatel je v projektu, který nespravujete. Požádejte superadmina.',
  'The admin "{name}" already exists.': 'Administrátor „{name}“ už existuje.',
  'The user "{name}" already exists.': 'Uživatel „{name}“ už existuje.',
  'The admin "{name}" is already in this project.': 'Administrátor „{name}“ už v projektu je.',
  'The user "{name}" is already in this project.': 'Uživatel „{name}“ už v projektu je.',
  'There is no admin "{name}".': 'Administrátor „{name}“ neexistuje.',
  'There is no user "{name}".': 'Uživatel „{name}“ neexistuje.',
  'There is no log file {name}.': 'Soubor logu {name} neexistuje.',
  'The address {address} is not allowed for this project. A super admin can allow it.':
    'Adresa {address} není pro tento projekt povolena. Povolit ji může superadmin.',
  'The identificator {id} is already reserved.': 'Identifikátor {id} už je rezervovaný.',
  'The identificator {id} is reserved for {owner}, project {project}.':
    'Identifikátor {id} má rezervovaný {owner}, projekt {project}.',
  'The identificator {id} is already used by the device "{name}".':
    'Identifikátor {id} už používá zařízení „{name}“.',
  'These files are for "{given}", but the device is "{name}".':
    'Soubory patří k „{given}“, ale zařízení je „{name}“.',
}

const commands = {
  'The device did not answer. It may or may not have carried out the command.':
    'Zařízení neodpovědělo. Povel mohlo, ale nemuselo provést.',
  'The device refused the command: it has another layout.':
    'Zařízení povel odmítlo: má jiné rozložení proměnných.',
  'The device refused the command: it takes the command for a stale or repeated one.':
    'Zařízení povel odmítlo: považuje ho za starý nebo opakovaný.',
  'The device refused the command: it has no such address.':
    'Zařízení povel odmítlo: takovou adresu nemá.',
  'The device refused the command: it does not take that value.':
    'Zařízení povel odmítlo: tuto hodnotu nepřijímá.',
  'The device refused the command: it cannot do that now.':
    'Zařízení povel odmítlo: teď to nemůže provést.',
  'The device could not be reached: {cause}.': 'Se zařízením se nepodařilo spojit: {cause}.',
  'No command on your displays offers to write {value} to {variable}.':
    'Žádný povel na vašich obrazovkách nenabízí zápis {value} do {variable}.',
}

const logs = {
  'unknown ident': 'neznámý identifikátor',
  'etalon mismatch': 'nesouhlasí etalon',
  other: 'jiná chyba',
  'ident is 0': 'identifikátor je 0',
  'UDP packet length mismatch': 'nesouhlasí délka UDP paketu',
  'value cacher error': 'chyba ukládání hodnot',
  'No device has this identificator.': 'Žádné zařízení nemá tento identifikátor.',
  "The controller's variables differ from the device's uploaded files.":
    'Proměnné v automatu se liší od nahraných souborů zařízení.',
  'The header is not understood, or the address or the signature is wrong.':
    'Hlavička je nesrozumitelná, nebo nesouhlasí adresa či podpis.',
  'The controller has not been given an identificator.': 'Automat nemá nastavený identifikátor.',
  "The length disagrees with the header, or the slice is outside the device's image.":
    'Délka neodpovídá hlavičce, nebo úsek leží mimo obraz zařízení.',
  'The server could not store the values.': 'Server nemohl uložit hodnoty.',
  '{file} was truncated. Reading it from its start.':
    'Soubor {file} byl zkrácen. Čte se od začátku.',
  '{file} was replaced. Reading the new file.': 'Soubor {file} byl nahrazen. Čte se nový.',
  'The log goes on in {file}.': 'Log pokračuje v souboru {file}.',
  'The log was removed or replaced, and lines may be missing. Going on in {file}.':
    'Log byl smazán nebo nahrazen a řádky mohou chybět. Pokračuje se v souboru {file}.',
}

export const czechAuditActions = {
  'Deleted a project': 'Smazání projektu',
  'Restored a project': 'Obnovení projektu',
  'Erased an archive': 'Vymazání archivu',
  'Gave a device a key': 'Přidělení klíče zařízení',
  "Removed a device's key": 'Odebrání klíče zařízení',
  "Reset a device's sequence": 'Vynulování pořadí zařízení',
  'Took a device out of service': 'Vyřazení zařízení z provozu',
  'Returned a device to service': 'Vrácení zařízení do provozu',
  'Allowed an address': 'Povolení adresy',
  'Disallowed an address': 'Zrušení povolené adresy',
  'Changed project rights': 'Změna oprávnění v projektu',
  'Reserved an identificator': 'Rezervace identifikátoru',
  'Edited a reservation': 'Úprava rezervace',
  'Deleted a reservation': 'Smazání rezervace',
  'Edited a profile': 'Úprava profilu',
  'Registered an account': 'Registrace účtu',
  'Deleted an account': 'Smazání účtu',
  'Gave super admin rights': 'Udělení práv superadmina',
  'Took super admin rights': 'Odebrání práv superadmina',
  'Changed a password': 'Změna hesla',
  'Reset a password': 'Nastavení nového hesla',
  'Recovered a password': 'Obnovení hesla',
  'Failed to sign in': 'Neúspěšné přihlášení',
  'Signed in': 'Přihlášení',
  'Signed out': 'Odhlášení',
  'Made a token': 'Vytvoření tokenu',
  'Revoked a token': 'Zneplatnění tokenu',
}

/** Czech for the sentences of the SDK and the server. `{name}` stands for any text. */
export const czechSentences: Record<string, string> = {
  ...rules,
  ...extraConf,
  ...refusals,
  ...commands,
  ...logs,
  ...czechAuditActions,
  ...importerSentences,
  'Give at most {max} entries, of up to {length} characters each':
    'Zadejte nejvýše {max} položek, každou do {length} znaků',
  'Give at most {max} characters': 'Zadejte nejvýše {max} znaků',
  'Give a number from {min} to {max}': 'Zadejte číslo od {min} do {max}',
  'Give a whole number from {min} to {max}': 'Zadejte celé číslo od {min} do {max}',
  'Give a number whose size is from {min} to {max}':
    'Zadejte číslo s absolutní hodnotou od {min} do {max}',
  '{place} is accepted, but should be at most {max} entries, of up to {length} characters each.':
    '{place}: přijato, ale položek má být nejvýše {max}, každá do {length} znaků.',
  '{place} is accepted, but should be at most {max} characters.':
    '{place}: přijato, ale text má mít nejvýše {max} znaků.',
  '{place} is accepted, but should be a number from {min} to {max}.':
    '{place}: přijato, ale má to být číslo od {min} do {max}.',
  '{place} is accepted, but should be a whole number from {min} to {max}.':
    '{place}: přijato, ale má to být celé číslo od {min} do {max}.',
  '{place} is accepted, but should be a number whose size is from {min} to {max}.':
    '{place}: přijato, ale má to být číslo s absolutní hodnotou od {min} do {max}.',
  '{name}: More values that are out of bounds: {count}.':
    '{name}: Další hodnoty mimo meze: {count}.',
  'More warnings of values that are out of bounds: {count}.':
    'Další varování o hodnotách mimo meze: {count}.',
  'The project has changed since this plan was made, so nothing was stored.':
    'Projekt se od sestavení plánu změnil, a proto se nic neuložilo.',
  'These files are for "{files}", but the device is "{device}".':
    'Tyto soubory patří k „{files}“, ale zařízení je „{device}“.',
}
