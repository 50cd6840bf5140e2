import { catalogue } from '../catalogue.ts'

/** What a server or an upload says of a connection. The first page of the console needs none. */
export const aboutConnectionNotices = catalogue('connections', {
  noSuchPort: {
    en: 'The server has no serial port {path}. Is its adapter plugged in?',
    cs: 'Server nemá sériový port {path}. Je jeho převodník zapojený?',
  },
  portNotAllowed: {
    en: 'The serial port {path} is not allowed for this project. A super admin can allow it.',
    cs: 'Sériový port {path} není pro tento projekt povolen. Povolit jej může superadmin.',
  },
  notPort: {
    en: '{path} is not a serial port.',
    cs: '{path} není sériový port.',
  },
  portOutOfReach: {
    en: 'The server cannot reach the serial port {path}: {cause}',
    cs: 'Server se nedostane k sériovému portu {path}: {cause}',
  },
  byteOrderKept: {
    en: '{name} keeps its byte order {byteOrder}, though devices.csv means the word order {wordOrder}. A column "byteOrder" changes it.',
    cs: '{name} si ponechává pořadí bajtů {byteOrder}, i když z devices.csv plyne pořadí slov {wordOrder}. Změní je sloupec „byteOrder“.',
  },
  connectionKept: {
    en: '{name} keeps its connection {connection}, though its host is blank. A blank cell in a column "connection" switches polling off.',
    cs: '{name} si ponechává spojení {connection}, i když má prázdného hostitele. Čtení vypne prázdná buňka ve sloupci „connection“.',
  },
  connectionReplaced: {
    en: '{name} had the connection {connection}, and is now polled at the host in devices.csv, {host}.',
    cs: '{name} mělo spojení {connection} a nyní se čte na hostiteli z devices.csv, {host}.',
  },
  settingIgnored: {
    en: '{name} has no host and no connection, so its {setting} is ignored.',
    cs: '{name} nemá hostitele ani spojení, a tak se jeho {setting} nepoužije.',
  },
})
