import { catalogue } from '../catalogue.ts'

/** Modbus addresses, and why a read or a write fails. `peer` is a host with its port. */
export const aboutModbus = catalogue('modbus', {
  bitOfBit: {
    en: '{address} is one bit, so it takes no .{bit}',
    cs: '{address} je jeden bit, a tak k němu .{bit} nepatří',
  },
  bitRange: {
    en: 'A bit of {address} is from 0 to 15',
    cs: 'Bit registru {address} je od 0 do 15',
  },
  textInBit: { en: 'One bit cannot hold {type}', cs: 'Do jednoho bitu se {type} nevejde' },
  longerThanRead: {
    en: '{type} is longer than one Modbus read, 250 bytes',
    cs: '{type} je delší než jedno čtení Modbusu, 250 bajtů',
  },
  pastLastAddress: {
    en: '{type} at {address} ends past the last address, 65535',
    cs: '{type} na {address} končí za poslední adresou, 65535',
  },
  badAddress: {
    en: 'The address {text} is not co:N, di:N, ir:N or hr:N',
    cs: 'Adresa {text} není co:N, di:N, ir:N ani hr:N',
  },
  noAddress: {
    en: 'There is no address such as co:N, di:N, ir:N or hr:N',
    cs: 'Chybí adresa, jako je co:N, di:N, ir:N nebo hr:N',
  },

  noValues: {
    en: 'No value for {name} and {count} more. {@cause}.',
    cs: 'Chybí hodnota proměnné {name} a dalších ({#count}). {@cause}.',
  },
  noValue: { en: 'No value for {name}. {@cause}.', cs: 'Chybí hodnota proměnné {name}. {@cause}.' },
  readRefused: {
    en: 'The device refused {address} with {@exception}',
    cs: 'Zařízení odmítlo {address}: {@exception}',
  },
  connectionRefused: {
    en: '{peer} refused the connection; check the port, and that Modbus TCP is switched on.',
    cs: '{peer} odmítá spojení; zkontrolujte port a zda je Modbus TCP zapnutý.',
  },
  hostUnreachable: { en: '{peer} is unreachable.', cs: '{peer} není k dosažení.' },
  networkUnreachable: {
    en: '{peer} is on a network that is unreachable.',
    cs: '{peer} je v nedostupné síti.',
  },
  notConnected: {
    en: '{peer} cannot be reached ({code}).',
    cs: 'S {peer} se nelze spojit ({code}).',
  },
  notAccepted: {
    en: '{peer} did not accept a connection within {seconds} s.',
    cs: '{peer} nepřijímá spojení ani po {#seconds} s.',
  },
  givenUp: { en: '{peer} was given up on.', cs: 'Spojení s {peer} bylo zrušeno.' },
  closed: { en: '{peer} closed the connection.', cs: 'Spojení bylo ukončeno ze strany {peer}.' },
  silent: {
    en: '{peer} did not answer within {seconds} s; check the unit number.',
    cs: '{peer} neodpovídá ani po {#seconds} s; zkontrolujte číslo jednotky.',
  },
  garbled: {
    en: '{peer} gave an answer that is not Modbus TCP ({cause}).',
    cs: 'Odpověď od {peer} není Modbus TCP ({cause}).',
  },

  exception: { en: 'exception {code} ({@name})', cs: 'výjimka {code} ({@name})' },
  illegalFunction: { en: 'illegal function', cs: 'nepovolená funkce' },
  illegalAddress: { en: 'illegal data address', cs: 'nepovolená adresa' },
  illegalValue: { en: 'illegal data value', cs: 'nepovolená hodnota' },
  deviceFailure: { en: 'device failure', cs: 'porucha zařízení' },
  unfinished: { en: 'accepted but not finished', cs: 'přijato, ale nedokončeno' },
  busy: { en: 'device busy', cs: 'zařízení je zaneprázdněno' },
  noPath: { en: 'the gateway has no path to this unit', cs: 'brána nemá k této jednotce cestu' },
  unitSilent: { en: "the gateway's unit did not answer", cs: 'jednotka za bránou neodpověděla' },
  unknownException: { en: 'unknown', cs: 'neznámá' },

  discreteInput: {
    en: 'Nothing was sent. A discrete input can only be read.',
    cs: 'Nic se neodeslalo. Diskrétní vstup lze jen číst.',
  },
  inputRegister: {
    en: 'Nothing was sent. An input register can only be read.',
    cs: 'Nic se neodeslalo. Vstupní registr lze jen číst.',
  },
  longerThanWrite: {
    en: 'Nothing was sent. The value is longer than one Modbus write.',
    cs: 'Nic se neodeslalo. Hodnota je delší než jeden zápis Modbusu.',
  },
  unusable: { en: 'Nothing was sent. {@cause}.', cs: 'Nic se neodeslalo. {@cause}.' },
  writeRefused: {
    en: 'The device refused with {@exception}.',
    cs: 'Zařízení zápis odmítlo: {@exception}.',
  },
  answerWas: { en: 'The answer was {@exception}.', cs: 'Odpovědí byla {@exception}.' },
  wrongEcho: {
    en: "The device's answer has the {field} {found} in place of {sent}.",
    cs: 'V odpovědi zařízení má pole {field} hodnotu {found} místo {sent}.',
  },
  notReady: { en: 'The device was not ready in time.', cs: 'Zařízení nebylo včas připraveno.' },
  timeRanOut: { en: 'Time ran out.', cs: 'Vypršel čas.' },
  notSent: { en: '{@cause} Nothing was sent.', cs: '{@cause} Nic se neodeslalo.' },
  maybeDone: {
    en: '{@cause} The command may or may not have been carried out.',
    cs: '{@cause} Povel se mohl, ale nemusel provést.',
  },
})
