import { defineTexts } from '../../i18n/texts.ts'

export const useTexts = defineTexts({
  en: {
    rename: 'Rename',
    renameOne: (name: string) => `Rename ${name}`,
    confirmFirst: 'Confirm or discard the changes before renaming.',
    newName: 'New name',
    isSame: 'This is the name that it has.',
    aboutDevice:
      'Its trends, histories and alarms stay with it. Displays, presets, expressions and what users may see follow the new name, and the controller needs no new program.',
    aboutVariable:
      'Write it as OBJECT.VARIABLE. Its trend, histories and alarm stay with it, and displays, presets and expressions follow. The controller goes on sending it under its former name.',
    showPlan: 'Show what changes',
    planTitle: (from: string, to: string) => `Rename ${from} to ${to}?`,
    renamed: (from: string, to: string) => `${from} is now ${to}.`,
  },
  cs: {
    rename: 'Přejmenovat',
    renameOne: (name: string) => `Přejmenovat ${name}`,
    confirmFirst: 'Před přejmenováním změny potvrďte nebo zahoďte.',
    newName: 'Nový název',
    isSame: 'Tento název už má.',
    aboutDevice:
      'Trendy, historie a alarmy mu zůstanou. Obrazovky, předvolby, výrazy i to, co smějí vidět uživatelé, nový název převezmou a řídicí systém nepotřebuje nový program.',
    aboutVariable:
      'Zapište jej jako OBJEKT.PROMĚNNÁ. Trend, historie a alarm jí zůstanou a obrazovky, předvolby i výrazy nový název převezmou. Řídicí systém ji dál odesílá pod dřívějším názvem.',
    showPlan: 'Ukázat změny',
    planTitle: (from: string, to: string) => `Přejmenovat ${from} na ${to}?`,
    renamed: (from: string, to: string) => `${from} se nyní jmenuje ${to}.`,
  },
})
