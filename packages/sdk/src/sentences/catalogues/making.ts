import { catalogue } from '../catalogue.ts'

/** Displays that are laid out from a device, a template or a selector. */
export const aboutMaking = catalogue('making', {
  noVariables: {
    en: '{name} has no variables, so there is nothing to show.',
    cs: '{name} nemá žádné proměnné, takže není co zobrazit.',
  },
  noDevices: {
    en: 'The project has no devices, so there is nothing to show.',
    cs: 'Projekt nemá žádná zařízení, takže není co zobrazit.',
  },
  manyDevices: {
    en: 'An overview holds at most {max} devices, and {count} were chosen. Narrow the selector.',
    cs: 'Počet zařízení v přehledu může být nejvýše {max}, vybráno jich je {count}. Zužte selektor.',
  },
  manyValues: {
    en: 'A tile holds at most {max} values.',
    cs: 'Počet hodnot na dlaždici může být nejvýše {max}.',
  },
  noSuchValue: {
    en: 'None of the chosen devices has the variable "{name}". Name it without its device, as OBJECT.VARIABLE.',
    cs: 'Žádné z vybraných zařízení nemá proměnnou „{name}“. Uveďte ji bez zařízení, jako OBJEKT.PROMĚNNÁ.',
  },
  noSuchLabel: {
    en: 'None of the chosen devices has the label "{key}".',
    cs: 'Žádné z vybraných zařízení nemá štítek „{key}“.',
  },
  leftOut: {
    en: 'There is no room for {count} of the {total} variables, such as {names}. Alarms, equipment and trends went first.',
    cs: 'Nevešly se všechny proměnné, chybí {count} z {total}, například {names}. Přednost měly alarmy, stroje a trendy.',
  },
  alarmsLeftOut: {
    en: 'Variables with an alarm that are left out: {count}. The display does not mark their alarms.',
    cs: 'Vynechané proměnné s alarmem: {count}. Jejich alarmy obrazovka neoznačí.',
  },
  unlinked: {
    en: 'Devices with no active display of their own: {count}, such as {names}. Their tiles open nothing, and mark only the alarms of the values on them.',
    cs: 'Zařízení bez vlastní aktivní obrazovky: {count}, například {names}. Jejich dlaždice nic neotevírají a označí jen alarmy hodnot, které na nich jsou.',
  },
  lacksValue: {
    en: 'Devices without {name}: {count}, such as {names}.',
    cs: 'Zařízení bez {name}: {count}, například {names}.',
  },
  crowded: {
    en: '{count} tiles are legible only on a very large screen. Consider an overview for each part of the plant.',
    cs: 'Tolik dlaždic ({count}) je čitelných jen na velmi velké obrazovce. Zvažte přehled pro každou část provozu.',
  },
  nameTaken: {
    en: 'There is already a display "{name}". Give this one another name.',
    cs: 'Obrazovka „{name}“ už existuje. Dejte této jiný název.',
  },
})
