import { catalogue } from '../catalogue.ts'

/** A device's connection, and who may reach it. */
export const aboutConnections = catalogue('connections', {
  notUrl: {
    en: 'A connection is a URL, such as modbus://192.0.2.15:502, modbus-rtu://192.0.2.15:4001 or modbus-rtu:///dev/ttyUSB0?baud=9600',
    cs: 'Spojení je URL, například modbus://192.0.2.15:502, modbus-rtu://192.0.2.15:4001 nebo modbus-rtu:///dev/ttyUSB0?baud=9600',
  },
  tooLong: {
    en: 'A connection has at most {max} characters',
    cs: 'Spojení má nejvýše {max} znaků',
  },
  scheme: {
    en: 'The scheme "{scheme}" of the connection is not known. Use modbus or modbus-rtu',
    cs: 'Schéma spojení „{scheme}“ není známé. Použijte modbus nebo modbus-rtu',
  },
  credentials: {
    en: 'A connection cannot hold a user or a password',
    cs: 'Spojení nesmí obsahovat uživatele ani heslo',
  },
  host: {
    en: 'The connection\'s host "{host}" is no host name or IP address. An IPv6 address goes in square brackets',
    cs: 'Hostitel spojení „{host}“ není název ani IP adresa. Adresa IPv6 patří do hranatých závorek',
  },
  port: {
    en: 'The connection\'s port "{port}" is not a whole number from 1 to {max}',
    cs: 'Port spojení „{port}“ není celé číslo od 1 do {max}',
  },
  noPort: {
    en: "RTU over TCP has no usual port, so give the gateway's, as in modbus-rtu://192.0.2.15:4001",
    cs: 'RTU přes TCP nemá obvyklý port, zadejte tedy port převodníku, například modbus-rtu://192.0.2.15:4001',
  },
  afterPort: {
    en: 'The connection cannot have "{text}" after its host. The unit is a setting of its own, and a serial port takes three slashes: modbus-rtu:///dev/ttyUSB0',
    cs: 'Spojení nesmí mít za hostitelem „{text}“. Jednotka se nastavuje zvlášť a sériový port se píše se třemi lomítky: modbus-rtu:///dev/ttyUSB0',
  },
  networkParameter: {
    en: 'A connection over the network takes no parameter "{name}". A gateway\'s line is set in the gateway',
    cs: 'Spojení po síti nemá parametr „{name}“. Linka převodníku se nastavuje v převodníku',
  },
  serialScheme: {
    en: 'A serial port takes the scheme modbus-rtu',
    cs: 'Sériový port má schéma modbus-rtu',
  },
  hostOnly: {
    en: 'Give only https:// and a host name, such as https://hooks.example.com',
    cs: 'Zadejte jen https:// a název hostitele, například https://hooks.example.com',
  },
  serialPort: {
    en: 'A serial port is a full path without "." or "..", such as /dev/ttyUSB0, or a name such as COM3',
    cs: 'Sériový port je úplná cesta bez „.“ a „..“, například /dev/ttyUSB0, nebo název jako COM3',
  },
  parameter: {
    en: 'The parameter "{name}" of the connection is not known. Use baud, parity, dataBits or stopBits',
    cs: 'Parametr spojení „{name}“ není známý. Použijte baud, parity, dataBits nebo stopBits',
  },
  repeatedParameter: {
    en: 'The connection has the parameter "{name}" twice',
    cs: 'Spojení má parametr „{name}“ dvakrát',
  },
  baud: {
    en: 'The baud rate "{text}" is not a whole number from {min} to {max}',
    cs: 'Rychlost „{text}“ není celé číslo od {min} do {max}',
  },
  parity: {
    en: 'The parity "{text}" is not none, even or odd',
    cs: 'Parita „{text}“ není none, even ani odd',
  },
  dataBits: {
    en: 'Modbus RTU has 8 data bits, so dataBits cannot be "{text}"',
    cs: 'Modbus RTU má 8 datových bitů, dataBits tedy nemůže být „{text}“',
  },
  stopBits: {
    en: 'There are 1 or 2 stop bits, so stopBits cannot be "{text}"',
    cs: 'Stop bity jsou 1 nebo 2, stopBits tedy nemůže být „{text}“',
  },

  answerTimeout: {
    en: 'The answer timeout is from {min} to {max} seconds',
    cs: 'Čekání na odpověď je od {min} do {max} sekund',
  },
  pause: {
    en: 'The pause between requests is from {min} to {max} seconds',
    cs: 'Pauza mezi dotazy je od {min} do {max} sekund',
  },
  connectDelay: {
    en: 'The delay after connecting is from {min} to {max} seconds',
    cs: 'Prodleva po připojení je od {min} do {max} sekund',
  },
  maxRegisters: {
    en: 'The longest read is a whole number of registers from {min} to {max}',
    cs: 'Nejdelší čtení je celý počet registrů od {min} do {max}',
  },
  maxGap: {
    en: 'The longest gap is a whole number of registers from {min} to {max}',
    cs: 'Nejdelší mezera je celý počet registrů od {min} do {max}',
  },

  both: {
    en: 'A device has a connection, or a host and a Modbus port, but not both',
    cs: 'Zařízení má buď spojení, nebo hostitele a port Modbus, ne obojí',
  },
  ordersDiffer: {
    en: 'The word order {wordOrder} contradicts the byte order {byteOrder}. Give only one of them',
    cs: 'Pořadí slov {wordOrder} odporuje pořadí bajtů {byteOrder}. Zadejte jen jedno z nich',
  },
  standIn: {
    en: 'The host {host} only stands for a serial port. Give the port in the connection',
    cs: 'Hostitel {host} jen zastupuje sériový port. Zadejte port ve spojení',
  },
  notPolled: {
    en: '{setting} counts only for a device that has a host or a connection',
    cs: '{setting} platí jen pro zařízení, které má hostitele nebo spojení',
  },
  cannotKeep: {
    en: 'This server cannot keep the setting {setting} of a device. It needs a newer Velin.',
    cs: 'Tento server neumí uložit nastavení zařízení {setting}. Je potřeba novější Velin.',
  },
})
