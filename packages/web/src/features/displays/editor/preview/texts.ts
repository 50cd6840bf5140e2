import { countCs, countEn, defineTexts } from '../../../../i18n/texts.ts'

export const useTexts = defineTexts({
  en: {
    preview: 'Preview',
    sendsNothing: 'No command is sent from here.',
    instance: 'Preview as',
    previous: 'Previous device',
    next: 'Next device',
    noSuchDevice: 'No such device',
    noDevices: (template: string) =>
      `No device follows the template ${template}, so there is nothing to fill this pattern in for.`,
    noLiveValues: 'This server has no live values.',
    broken: 'This display would be broken',
    brokenFor: (device: string) => `This display would be broken for ${device}`,
    missing: (count: number, names: string) => `${countEn(count, 'missing variable')}: ${names}`,
  },
  cs: {
    preview: 'Náhled',
    sendsNothing: 'Odsud se žádný povel neodešle.',
    instance: 'Náhled pro',
    previous: 'Předchozí zařízení',
    next: 'Další zařízení',
    noSuchDevice: 'Takové zařízení není',
    noDevices: (template) =>
      `Šablonou ${template} se neřídí žádné zařízení, proto není pro co vzor vyplnit.`,
    noLiveValues: 'Tento server nemá živé hodnoty.',
    broken: 'Tato obrazovka by nefungovala správně',
    brokenFor: (device) => `Pro ${device} by tato obrazovka nefungovala správně`,
    missing: (count, names) =>
      `${countCs(count, 'chybějící proměnná', 'chybějící proměnné', 'chybějících proměnných')}: ${names}`,
  },
})
