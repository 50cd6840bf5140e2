import { catalogue } from '../catalogue.ts'

/** The text and the tables of files. */
export const aboutTables = catalogue('tables', {
  overMegabytes: {
    en: 'The file is over the limit of {megabytes} MB',
    cs: 'Soubor překračuje limit {#megabytes} MB',
  },
  overBytes: {
    en: 'The file is over the limit of {bytes} bytes',
    cs: 'Soubor překračuje limit {#bytes} B',
  },
  archive: {
    en: 'The file is a workbook or an archive; save it as text',
    cs: 'Soubor je sešit nebo archiv; uložte ho jako text',
  },
  empty: { en: 'The file is empty', cs: 'Soubor je prázdný' },
  binary: {
    en: 'The file holds binary data, not text',
    cs: 'Soubor obsahuje binární data, ne text',
  },
  notText: { en: 'The file is not valid text', cs: 'Soubor není platný text' },
  notEncoded: {
    en: 'The file is not valid {encoding}',
    cs: 'Soubor není platný text v kódování {encoding}',
  },
  unclosedQuote: {
    en: 'A quote opens here and is never closed',
    cs: 'Zde začíná uvozovka, která není uzavřena',
  },
  noHeader: {
    en: 'No header row has {@columns| and }, separated by semicolons, commas or tabs',
    cs: 'Žádný řádek záhlaví nemá {@columns| a }, s oddělením středníky, čárkami nebo tabulátory',
  },
  missingColumns: {
    en: 'The header has no column {@columns| and }',
    cs: 'V záhlaví chybí sloupec {@columns| a }',
  },
  repeatedColumn: {
    en: 'The column "{column}" is there twice',
    cs: 'Sloupec „{column}“ je tu dvakrát',
  },
  misspeltColumn: {
    en: 'Unknown column {title}; is it "{meant}"?',
    cs: 'Neznámý sloupec {title}; nemá to být „{meant}“?',
  },
  strayCell: {
    en: 'The row has more cells than the header; put quotes around a value that holds the separator',
    cs: 'Řádek má více buněk než záhlaví; hodnotu, která obsahuje oddělovač, dejte do uvozovek',
  },
})
