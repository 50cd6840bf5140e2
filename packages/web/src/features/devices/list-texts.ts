import { defineTexts } from '../../i18n/texts.ts'

/** Those of the project's page, which alone come with the first script. */
export const useListTexts = defineTexts({
  en: {
    devices: 'Devices',
    watchdog: 'Watchdog',
    refreshWatchdog: (name: string) => `Refresh the last message time of ${name}`,
    never: 'No message yet',
    variables: 'Variables',
    etalon: 'Etalon',
    addDevice: 'Add device',
    edit: (name: string) => `Edit ${name}`,
    remove: (name: string) => `Remove ${name} from project`,
    removeDevice: 'Remove device',
    empty: 'This project has no devices yet.',
    addFirst: 'Add the first one from its files',
  },
  cs: {
    devices: 'Zařízení',
    watchdog: 'Watchdog',
    refreshWatchdog: (name) => `Obnovit čas poslední zprávy ${name}`,
    never: 'Zatím žádná zpráva',
    variables: 'Proměnné',
    etalon: 'Etalon',
    addDevice: 'Přidat zařízení',
    edit: (name) => `Upravit ${name}`,
    remove: (name) => `Odebrat ${name} z projektu`,
    removeDevice: 'Odebrat zařízení',
    empty: 'Tento projekt zatím nemá žádná zařízení.',
    addFirst: 'Přidejte první z jeho souborů',
  },
})
