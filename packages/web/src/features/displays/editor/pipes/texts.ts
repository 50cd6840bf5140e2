import { defineTexts } from '../../../../i18n/texts.ts'

export const useTexts = defineTexts({
  en: {
    property: { flowWhen: 'Flows when', thickness: 'Thickness', dashed: 'Dashed', arrow: 'Arrow' },
    ends: { from: 'Start', to: 'End' },
    sides: { left: 'Left', top: 'Top', right: 'Right', bottom: 'Bottom' },
    anySide: 'Any side',
    tee: 'Branch',
    loose: 'Not attached',
    lost: 'Its element is not there',
    flowHint: 'Without this, it flows while its variable is not 0.',
    port: 'Drag to draw a pipe',
    segment: 'Drag to move this piece',
    endGrip: 'Drag to attach this end, or to free it',
  },
  cs: {
    property: {
      flowWhen: 'Proudí, když',
      thickness: 'Tloušťka',
      dashed: 'Čárkovaná',
      arrow: 'Šipka',
    },
    ends: { from: 'Začátek', to: 'Konec' },
    sides: { left: 'Vlevo', top: 'Nahoře', right: 'Vpravo', bottom: 'Dole' },
    anySide: 'Libovolná strana',
    tee: 'Odbočka',
    loose: 'Nepřipojeno',
    lost: 'Jeho prvek tu není',
    flowHint: 'Bez výrazu proudí, dokud proměnná není 0.',
    port: 'Tažením nakreslíte potrubí',
    segment: 'Tažením tento úsek posunete',
    endGrip: 'Tažením tento konec připojíte nebo uvolníte',
  },
})
