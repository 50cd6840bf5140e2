import { defineTexts } from '../../../../i18n/texts.ts'

export const useTexts = defineTexts({
  en: {
    property: {
      symbol: 'Symbol',
      caption: 'Place of the text',
      letters: 'Letters',
      decimals: 'Decimals',
      unit: 'Unit',
      runningWhen: 'Runs or is open when',
      faultWhen: 'Has a fault when',
    },
    sides: { '': 'Automatic', top: 'Above', bottom: 'Below', left: 'Left', right: 'Right' },
    reads: {
      state: 'It runs, or is open, while its variable is not 0.',
      position: 'Its variable is how far it is open: from 0 to 100, unless it has another range.',
      level:
        "Its variable is the level. That is drawn over the variable's range or the one below; with neither, only if it is in %.",
      reading: 'Its variable is shown as a number.',
    },
    runningHint: 'If given, this decides in place of the variable.',
    noSuchSymbol: (name: string, nearest?: string) =>
      `There is no symbol "${name}".${nearest ? ` Did you mean ${nearest}?` : ''}`,
  },
  cs: {
    property: {
      symbol: 'Symbol',
      caption: 'Umístění textu',
      letters: 'Písmena',
      decimals: 'Des. místa',
      unit: 'Jednotka',
      runningWhen: 'V chodu či otevřeno, když',
      faultWhen: 'V poruše, když',
    },
    sides: { '': 'Automaticky', top: 'Nahoře', bottom: 'Dole', left: 'Vlevo', right: 'Vpravo' },
    reads: {
      state: 'Je v chodu či otevřen, dokud jeho proměnná není 0.',
      position: 'Proměnná udává míru otevření: od 0 do 100, nemá-li jiný rozsah.',
      level:
        'Proměnná udává hladinu. Ta se kreslí v rozsahu proměnné nebo v rozsahu níže; bez nich jen tehdy, je-li v %.',
      reading: 'Proměnná se zobrazí jako číslo.',
    },
    runningHint: 'Je-li vyplněno, rozhoduje místo proměnné.',
    noSuchSymbol: (name, nearest) =>
      `Symbol „${name}“ neexistuje.${nearest ? ` Nemá to být ${nearest}?` : ''}`,
  },
})
