import { defineTexts } from '../../../i18n/texts.ts'

export const useExpressionTexts = defineTexts({
  en: {
    property: { visibleWhen: 'Visible when' },
    always: 'Always',
    noDevice: (name: string, at: number) =>
      `At character ${at}: ${name} needs its full name, as in DEVICE.OBJECT.VARIABLE.`,
    missing: (name: string, at: number) => `At character ${at}: there is no variable ${name}.`,
    rule: (number: number) => `Colour ${number} when`,
    colour: (number: number) => `Colour ${number}`,
    addRule: 'Add a colour rule',
    replaceRules: 'Replace their different colour rules',
    raiseRule: (number: number) => `Move colour ${number} up`,
    removeRule: (number: number) => `Remove colour ${number}`,
    firstWins: 'The first rule that holds gives the colour.',
    noAccessControl: 'This only hides the button. It takes nobody’s right to the command.',
  },
  cs: {
    property: { visibleWhen: 'Viditelný, když' },
    always: 'Vždy',
    noDevice: (name, at) =>
      `Na znaku ${at}: ${name} potřebuje celý název, tedy ZAŘÍZENÍ.OBJEKT.PROMĚNNÁ.`,
    missing: (name, at) => `Na znaku ${at}: proměnná ${name} neexistuje.`,
    rule: (number) => `Barva ${number}, když`,
    colour: (number) => `Barva ${number}`,
    addRule: 'Přidat pravidlo barvy',
    replaceRules: 'Nahradit jejich různá pravidla barev',
    raiseRule: (number) => `Posunout barvu ${number} výš`,
    removeRule: (number) => `Odebrat barvu ${number}`,
    firstWins: 'Barvu určí první pravidlo, které platí.',
    noAccessControl: 'Tlačítko se jen skryje. Právo na povel tím nikdo neztrácí.',
  },
})
