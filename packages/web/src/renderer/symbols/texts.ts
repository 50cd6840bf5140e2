import { defineTexts } from '../../i18n/texts.ts'

export const useTexts = defineTexts({
  en: {
    state: {
      running: 'running',
      stopped: 'stopped',
      open: 'open',
      closed: 'closed',
      on: 'on',
      off: 'off',
      made: 'contacts closed',
      broken: 'contacts open',
      straight: 'straight through',
      branched: 'through the branch',
      mixing: 'both ways open',
      unknown: 'state unknown',
    },
    fault: 'fault',
    beyond: { above: 'above its range', below: 'below its range' },
    noSuchSymbol: (name: string) => (name ? `There is no symbol "${name}"` : 'No symbol is chosen'),
  },
  cs: {
    state: {
      running: 'v chodu',
      stopped: 'stojí',
      open: 'otevřeno',
      closed: 'zavřeno',
      on: 'zapnuto',
      off: 'vypnuto',
      made: 'sepnuto',
      broken: 'rozepnuto',
      straight: 'přímá cesta',
      branched: 'boční cesta',
      mixing: 'obě cesty otevřeny',
      unknown: 'stav není znám',
    },
    fault: 'porucha',
    beyond: { above: 'nad rozsahem', below: 'pod rozsahem' },
    noSuchSymbol: (name) => (name ? `Symbol „${name}“ neexistuje` : 'Není vybrán žádný symbol'),
  },
})
