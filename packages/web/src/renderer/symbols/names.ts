import type { Language, SymbolFamily, SymbolName } from '@velin/sdk/internal'

/** What a symbol is called, and other words that people look for it by. */
type Naming = readonly [name: string, words: string]

const en: Record<SymbolName, Naming> = {
  pump: ['Pump', 'centrifugal booster circulation'],
  dosingPump: ['Dosing pump', 'metering diaphragm chemical chlorine'],
  submersiblePump: ['Submersible pump', 'borehole sump sewage'],
  compressor: ['Compressor', 'air gas'],
  fan: ['Fan', 'ventilation extractor air'],
  blower: ['Blower', 'aeration roots air'],
  motor: ['Motor', 'drive engine'],
  mixer: ['Mixer', 'agitator stirrer'],
  valve: ['Valve', 'gate ball shut-off hand manual'],
  motorValve: ['Motor valve', 'actuator solenoid gate'],
  controlValve: ['Control valve', 'regulating throttle position'],
  threeWayValve: ['Three-way valve', '3-way mixing diverting'],
  checkValve: ['Check valve', 'non-return one-way'],
  reliefValve: ['Relief valve', 'safety pressure'],
  damper: ['Damper', 'butterfly flap louvre air'],
  tank: ['Tank', 'reservoir storage level'],
  openTank: ['Open tank', 'basin sump pit pool level'],
  well: ['Well', 'borehole shaft level'],
  vessel: ['Pressure vessel', 'receiver accumulator drum tank level'],
  silo: ['Silo', 'hopper bin bunker level'],
  filter: ['Filter', 'strainer screen sand'],
  boiler: ['Boiler', 'burner furnace flame'],
  heater: ['Heater', 'electric element coil'],
  exchanger: ['Heat exchanger', 'plate cooler condenser'],
  chiller: ['Chiller', 'refrigeration cooling heat pump'],
  coolingTower: ['Cooling tower', 'cooler'],
  flowMeter: ['Flow meter', 'flowmeter water'],
  meter: ['Meter', 'counter energy electricity gas'],
  sensor: ['Sensor', 'transmitter probe pressure temperature instrument'],
  breaker: ['Circuit breaker', 'contactor'],
  switch: ['Switch', 'disconnector isolator contact'],
  transformer: ['Transformer', 'substation'],
  generator: ['Generator', 'genset diesel alternator'],
}

const cs: Record<SymbolName, Naming> = {
  pump: ['Čerpadlo', 'pumpa odstředivé oběhové'],
  dosingPump: ['Dávkovací čerpadlo', 'dávkovač membránové chlor'],
  submersiblePump: ['Ponorné čerpadlo', 'kalové vrt'],
  compressor: ['Kompresor', 'vzduch plyn'],
  fan: ['Ventilátor', 'větrák odtah vzduch'],
  blower: ['Dmychadlo', 'aerace provzdušnění vzduch'],
  motor: ['Motor', 'pohon'],
  mixer: ['Míchadlo', 'míchačka'],
  valve: ['Ventil', 'šoupě šoupátko kohout uzávěr armatura ruční'],
  motorValve: ['Ventil s pohonem', 'servopohon elektroventil šoupě'],
  controlValve: ['Regulační ventil', 'škrticí poloha'],
  threeWayValve: ['Trojcestný ventil', 'třícestný směšovací rozdělovací'],
  checkValve: ['Zpětná klapka', 'zpětný ventil'],
  reliefValve: ['Pojistný ventil', 'pojišťovací přetlak'],
  damper: ['Klapka', 'žaluzie vzduch'],
  tank: ['Nádrž', 'vodojem zásobník akumulace hladina'],
  openTank: ['Otevřená nádrž', 'jímka bazén hladina'],
  well: ['Studna', 'vrt šachta hladina'],
  vessel: ['Tlaková nádoba', 'vzdušník větrník expanzní nádrž hladina'],
  silo: ['Silo', 'násypka zásobník hladina'],
  filter: ['Filtr', 'síto česle pískový'],
  boiler: ['Kotel', 'hořák pec plamen'],
  heater: ['Ohřívač', 'topení topné těleso'],
  exchanger: ['Výměník tepla', 'deskový chladič kondenzátor'],
  chiller: ['Chladicí jednotka', 'chlazení tepelné čerpadlo'],
  coolingTower: ['Chladicí věž', 'chlazení'],
  flowMeter: ['Průtokoměr', 'vodoměr průtok'],
  meter: ['Měřidlo', 'elektroměr plynoměr počitadlo'],
  sensor: ['Snímač', 'čidlo senzor sonda tlak teplota'],
  breaker: ['Jistič', 'vypínač stykač'],
  switch: ['Spínač', 'odpojovač kontakt'],
  transformer: ['Transformátor', 'trafo'],
  generator: ['Generátor', 'dieselagregát elektrocentrála'],
}

const namings: Record<Language, Record<SymbolName, Naming>> = { en, cs }

export const symbolLabel = (name: SymbolName, language: Language): string =>
  namings[language][name][0]

/** All that a search finds a symbol by, in both languages. */
export const symbolWords = (name: SymbolName): string => [name, ...en[name], ...cs[name]].join(' ')

export const familyLabels: Record<Language, Record<SymbolFamily, string>> = {
  en: {
    machines: 'Pumps and drives',
    valves: 'Valves',
    vessels: 'Tanks and filters',
    heat: 'Heating and cooling',
    instruments: 'Instruments',
    electrical: 'Electrical',
  },
  cs: {
    machines: 'Čerpadla a pohony',
    valves: 'Armatury',
    vessels: 'Nádrže a filtry',
    heat: 'Ohřev a chlazení',
    instruments: 'Měření',
    electrical: 'Elektro',
  },
}
