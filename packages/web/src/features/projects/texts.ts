import { statusWords } from '@velin/sdk/internal'
import { defineTexts } from '../../i18n/texts.ts'

export const useTexts = defineTexts({
  en: {
    project: 'Project',
    projects: 'Projects',
    id: 'ID',
    database: 'Database',
    statuses: statusWords.en,
    banners: {
      New: 'This project is new. Its devices are heard, but no notification goes out and no user gets in until it is Active.',
      Suspended:
        'This project is suspended. Its devices are heard, but no notification goes out and no user gets in.',
      'In edit':
        'This project is in edit. Alarms, notifications and users carry on as when Active.',
    },
    noProjects: 'There is no project yet. A project holds the devices and displays of one plant.',
    createFirst: 'Create the first one',
    created: (name: string) => `The project ${name} was created.`,
    databaseHint: 'The database name must be unique, and its scheme must not exist yet.',
    deleteWarning: (name: string, database: string) =>
      `Deleting the project ${name} also deletes its database scheme ${database}.`,
    editProject: 'Edit Project',
    manualUpdate: 'Manual update',
    newStatus: 'New status',
    chooseStatus: 'Choose…',
    changeStatus: 'Change status',
    logInfo: 'Log info',
    added: 'Added',
    addedBy: 'Added by',
    updated: 'Last updated',
    updatedBy: 'Last updated by',
    addresses: 'Allowed addresses',
    addressesIntro:
      'Polling, commands and webhooks reach only these addresses and serial ports. https://HOST allows a webhook’s public host by name. Only a super admin changes the list.',
    address: 'Host name, IP address or serial port',
    allowedBy: 'Allowed by',
    allow: 'Allow',
    allowed: (address: string) => `${address} is allowed`,
    noAddresses: 'No address is allowed yet.',
    disallowWarning: (address: string) =>
      `Polling, commands and webhooks will no longer reach ${address}.`,
  },
  cs: {
    project: 'Projekt',
    projects: 'Projekty',
    id: 'ID',
    database: 'Databáze',
    statuses: statusWords.cs,
    banners: {
      New: 'Projekt je nový. Data ze zařízení přijímá, ale dokud není aktivní, neodesílá upozornění a uživatelé do něj nemohou.',
      Suspended:
        'Projekt je pozastavený. Data ze zařízení přijímá, ale neodesílá upozornění a uživatelé do něj nemohou.',
      'In edit': 'Projekt je v úpravách. Alarmy, upozornění i uživatelé fungují jako v aktivním.',
    },
    noProjects:
      'Zatím tu není žádný projekt. Projekt sdružuje zařízení a obrazovky jednoho provozu.',
    createFirst: 'Vytvořit první',
    created: (name) => `Projekt ${name} byl vytvořen.`,
    databaseHint: 'Název databáze musí být jedinečný a její schéma ještě nesmí existovat.',
    deleteWarning: (name, database) =>
      `Smazáním projektu ${name} se smaže i jeho databázové schéma ${database}.`,
    editProject: 'Upravit projekt',
    manualUpdate: 'Ruční aktualizace',
    newStatus: 'Nový stav',
    chooseStatus: 'Vyberte…',
    changeStatus: 'Změnit stav',
    logInfo: 'Záznam o změnách',
    added: 'Přidáno',
    addedBy: 'Přidal',
    updated: 'Naposledy upraveno',
    updatedBy: 'Naposledy upravil',
    addresses: 'Povolené adresy',
    addressesIntro:
      'Dotazování, povely a webhooky smějí jen na tyto adresy a sériové porty. https://HOSTITEL povolí veřejného hostitele webhooku podle názvu. Seznam mění pouze superadmin.',
    address: 'Název hostitele, IP adresa nebo sériový port',
    allowedBy: 'Povolil',
    allow: 'Povolit',
    allowed: (address) => `Adresa ${address} je povolena`,
    noAddresses: 'Zatím není povolena žádná adresa.',
    disallowWarning: (address) => `Dotazování, povely a webhooky se už na ${address} nedostanou.`,
  },
})
