import { catalogue } from '../catalogue.ts'

/** The import of past samples. */
export const aboutTrendImport = catalogue('trendImport', {
  tooLargePacked: {
    en: '{@cause}, even when compressed; split it',
    cs: '{@cause}, a to i po kompresi; rozdělte ho',
  },
  tooLong: {
    en: 'The file holds over {#megabytes} MB of text, which is the most for one import; split it',
    cs: 'Soubor má přes {#megabytes} MB textu, víc jeden import nepojme; rozdělte ho',
  },
  tooMany: {
    en: 'The file has over {#most} samples, which is the most for one import; split it',
    cs: 'Soubor má přes {#most} vzorků, víc jeden import nepojme; rozdělte ho',
  },
  tooManyOfOne: {
    en: 'The file has over {#most} samples of {variable}, which is the most for one trend in one import; split it',
    cs: 'Soubor má přes {#most} vzorků proměnné {variable}, víc jeden import pro jeden trend nepojme; rozdělte ho',
  },
  longRow: {
    en: 'A row here is over {#most} characters long',
    cs: 'Řádek je zde delší než {#most} znaků',
  },
  damaged: {
    en: 'The compressed file is damaged or cut short',
    cs: 'Komprimovaný soubor je poškozený nebo neúplný',
  },
  noHeader: {
    en: 'No header row has "time", "variable" and "value", or "time" and a column for each variable',
    cs: 'Žádný řádek záhlaví nemá „time“, „variable“ a „value“, ani „time“ a sloupec pro každou proměnnou',
  },
  otherHeader: {
    en: 'Another header begins here; import each table as a file of its own',
    cs: 'Zde začíná jiné záhlaví; každou tabulku importujte jako samostatný soubor',
  },
  noValues: { en: 'The file has no values', cs: 'Soubor neobsahuje žádné hodnoty' },
  shortRow: { en: 'The row ends before its value', cs: 'Řádek končí dříve, než má hodnotu' },
  badZone: {
    en: '{zone} is no time zone. Give one such as Europe/Prague, UTC or UTC+01:00 (--time-zone)',
    cs: '{zone} není časové pásmo. Zadejte například Europe/Prague, UTC nebo UTC+01:00 (--time-zone)',
  },
  badMapping: {
    en: '{text} does not say which variable a name stands for. Write NAME IN THE FILE=VARIABLE.',
    cs: '{text} neříká, kterou proměnnou název znamená. Pište NÁZEV V SOUBORU=PROMĚNNÁ.',
  },
  unusedMapping: {
    en: 'A variable is given for {name} (--as), but the file has no such name',
    cs: 'Pro {name} je zadána proměnná (--as), ale soubor takový název nemá',
  },
  notTime: {
    en: '{text} is not a time such as 2027-01-31T14:05:00Z or 31.1.2027 14:05',
    cs: '{text} není čas jako 2027-01-31T14:05:00Z nebo 31.1.2027 14:05',
  },
  noTime: { en: 'The row has no time', cs: 'Řádek nemá čas' },
  unclearDate: {
    en: 'The date of {text} can be read in more than one order, and no other in the file tells which. Give the order of dates (--date-order)',
    cs: 'Datum v {text} lze číst ve více pořadích a žádné jiné v souboru neříká, ve kterém. Zadejte pořadí v datu (--date-order)',
  },
  notInOrder: {
    en: "{text} is no date in the order {order}, which the file's dates are read in",
    cs: '{text} není datum v pořadí {order}, ve kterém se data v souboru čtou',
  },
  skippedHour: {
    en: "The clocks of {zone} never showed {text}, since they were put forward. If the file's clock was not, give its zone, such as UTC+01:00 (--time-zone)",
    cs: 'Hodiny v pásmu {zone} nikdy neukazovaly {text}, protože se posunuly dopředu. Pokud se hodiny souboru neposouvaly, zadejte jejich pásmo, například UTC+01:00 (--time-zone)',
  },
  doubledHour: {
    en: 'The clocks of {zone} showed this time twice, and the order of the rows does not tell which is meant. Add an offset, or say which hour it is (--doubled-hour)',
    cs: 'Hodiny v pásmu {zone} ukazovaly tento čas dvakrát a pořadí řádků neříká, o který jde. Doplňte posun, nebo určete, o kterou hodinu jde (--doubled-hour)',
  },
  future: { en: '{text} is in the future', cs: '{text} je v budoucnosti' },
  pastRetention: {
    en: '{text} is past the retention of trends, and would be deleted again. First raise {@setting}',
    cs: '{text} je za dobou uchovávání trendů a hodnota by se zase smazala. Nejprve zvyšte toto: {@setting}',
  },
  noName: { en: 'The value has no variable', cs: 'Hodnota nemá proměnnou' },
  unknown: {
    en: 'The project has no variable {name}. If it has another name here, say which (--as)',
    cs: 'Projekt nemá proměnnou {name}. Jmenuje-li se tu jinak, zadejte jak (--as)',
  },
  unknownNear: {
    en: 'The project has no variable {name}. Is it {nearest}? If so, say that (--as)',
    cs: 'Projekt nemá proměnnou {name}. Nemá to být {nearest}? Pokud ano, zadejte to (--as)',
  },
  noTrend: {
    en: '{variable} has no trend. Add one first',
    cs: '{variable} nemá trend. Nejprve ho přidejte',
  },
  isText: {
    en: '{variable} is a text, which is not sampled',
    cs: '{variable} je text, a ten se nevzorkuje',
  },
  otherUnit: {
    en: 'The unit is {given}, but that of {variable} is {unit}. Values are not converted',
    cs: 'Jednotka je {given}, ale {variable} má {unit}. Hodnoty se nepřevádějí',
  },
  noUnit: {
    en: 'The unit is {given}, but {variable} has none. Give it that unit first',
    cs: 'Jednotka je {given}, ale {variable} žádnou nemá. Nejprve ji proměnné nastavte',
  },
  unknownQuality: {
    en: 'The quality {text} is neither good, bad nor uncertain',
    cs: 'Kvalita {text} není good, bad ani uncertain',
  },
  unclearNumber: {
    en: '{text} may have decimals or thousands. Give the decimal mark (--decimal)',
    cs: '{text} může mít desetinná místa, nebo tisíce. Zadejte desetinný oddělovač (--decimal)',
  },
  doesNotFit: {
    en: '{text} does not fit {variable}, a {type} that holds from {low} to {high}',
    cs: '{text} se nevejde do {variable}, typ {type} pojme od {low} do {high}',
  },
  betweenSteps: {
    en: 'No raw value of {variable} is shown as {text}; the nearest is {nearest}. Correct its scale, or have values rounded (--round)',
    cs: 'Žádná surová hodnota {variable} se nezobrazí jako {text}; nejbližší je {nearest}. Opravte měřítko, nebo nechte hodnoty zaokrouhlit (--round)',
  },
  lostDigits: {
    en: 'A spreadsheet has cut {text} to a few digits. Save it with all of them, or take it as it is (--round)',
    cs: 'Tabulkový procesor zkrátil {text} na několik číslic. Uložte je všechny, nebo hodnotu přijměte, jak je (--round)',
  },
  twoValues: {
    en: '{variable} has another value for the same time on line {line}',
    cs: '{variable} má pro stejný čas jinou hodnotu na řádku {line}',
  },
  andMore: {
    en: '{@problem} (and {#count} more like it)',
    cs: '{@problem} (a další podobné: {#count})',
  },
  moreRefused: {
    en: '{#count} more {count|value is|values are} refused for other causes',
    cs: 'Počet dalších hodnot odmítnutých z jiných příčin: {#count}',
  },
  localTimes: {
    en: 'Times without an offset are read as {zone}.',
    cs: 'Časy bez posunu se čtou v pásmu {zone}.',
  },
  dayFirst: {
    en: 'Dates are read with the day first, as {text} shows.',
    cs: 'Data se čtou se dnem na začátku, jak ukazuje {text}.',
  },
  monthFirst: {
    en: 'Dates are read with the month first, as {text} shows.',
    cs: 'Data se čtou s měsícem na začátku, jak ukazuje {text}.',
  },
  formerName: { en: '{name} is now called {variable}.', cs: '{name} se nyní jmenuje {variable}.' },
  switchedOff: {
    en: 'The trend of {variable} is switched off, so it is shown only when it is asked for by name.',
    cs: 'Trend {variable} je vypnutý, takže se zobrazí jen na vyžádání podle názvu.',
  },
  sparse: {
    en: 'The samples of {variable} are mostly {#minutes} min apart, but its period is {#period} min. A chart does not join them, and shows gaps between them.',
    cs: 'Vzorky {variable} jsou od sebe většinou {#minutes} min, ale perioda je {#period} min. Graf je nespojí a ukáže mezi nimi mezery.',
  },
  moreWarnings: {
    en: 'There {count|is|are} {#count} more {count|warning|warnings} of that kind.',
    cs: 'Počet dalších takových varování: {#count}.',
  },
  ordered: {
    en: '{#count} {count|value is|values are} in an hour that the clocks showed twice, and placed by the order of the rows. The first is on line {line}.',
    cs: 'Hodnoty v hodině, která proběhla dvakrát, zařazené podle pořadí řádků: {#count}. První je na řádku {line}.',
  },
  noValue: {
    en: '{#count} {count|value is|values are} missing, not available or of bad quality, and left as gaps. The first is on line {line}.',
    cs: 'Chybějící, nedostupné nebo nekvalitní hodnoty, po kterých zůstane mezera: {#count}. První je na řádku {line}.',
  },
  rounded: {
    en: '{#count} {count|value is|values are} rounded to the nearest that the variable can hold. The first is on line {line}.',
    cs: 'Hodnoty zaokrouhlené na nejbližší, jakou proměnná pojme: {#count}. První je na řádku {line}.',
  },
  moved: {
    en: "{#count} {count|value is|values are} moved back to the start of the trend's period, as recorded samples are. The first is on line {line}.",
    cs: 'Hodnoty posunuté zpět na začátek periody trendu, jako zaznamenané vzorky: {#count}. První je na řádku {line}.',
  },
  surplus: {
    en: '{#count} {count|value is|values are} left out, since a period has one sample, which is its first value. The first is on line {line}.',
    cs: 'Hodnoty vynechané proto, že perioda má jediný vzorek, svou první hodnotu: {#count}. První je na řádku {line}.',
  },
  current: {
    en: '{#count} {count|value is|values are} left out, since that period is still being recorded. The first is on line {line}.',
    cs: 'Hodnoty vynechané proto, že se jejich perioda ještě zaznamenává: {#count}. První je na řádku {line}.',
  },
  unwanted: {
    en: '{#count} {count|value is|values are} left out as asked (--as). The first is on line {line}.',
    cs: 'Hodnoty vynechané na přání (--as): {#count}. První je na řádku {line}.',
  },
  differs: {
    en: 'Samples that are there already stay. {variable} has {stored} at {time}, where the file has {given}.',
    cs: 'Vzorky, které už existují, zůstávají. {variable} má v čase {time} hodnotu {stored}, soubor uvádí {given}.',
  },
  changed: {
    en: 'The trend of {variable} was changed or removed during the import.',
    cs: 'Trend {variable} byl během importu změněn nebo odstraněn.',
  },
  noReport: {
    en: 'The server ended its answer before the report.',
    cs: 'Server ukončil odpověď dříve, než poslal výsledek.',
  },
  stoppedEarly: {
    en: '{@cause} The import has stopped, and may have added some samples. Import the same file again to finish it.',
    cs: '{@cause} Import se zastavil a mohl už některé vzorky přidat. Dokončíte ho novým importem téhož souboru.',
  },
  stopped: {
    en: '{@cause} The import has stopped, with at least {#count} {count|sample|samples} added. Import the same file again to finish it.',
    cs: '{@cause} Import se zastavil, přidaných vzorků je nejméně {#count}. Dokončíte ho novým importem téhož souboru.',
  },
})
