import { defineTexts } from '../../i18n/texts.ts'

export const useTexts = defineTexts({
  en: {
    title: 'Identificators',
    intro: 'A device names itself by its identificator, which is unique on the whole server.',
    inUse: 'In use',
    id: 'Id',
    shortname: 'Shortname',
    project: 'Project',
    owner: 'Owner',
    supervisor: 'Supervisor',
    date: 'Date',
    noIdents: 'No project has a device yet.',
    noReservations: 'Reserve an identificator for a device that is yet to be added.',
    addReservation: 'Add reservation',
    editReservation: 'Edit reservation',
    gone: 'This reservation has been deleted meanwhile.',
    deleteQuestion: (id: number, owner: string) =>
      `The reservation of ${id} for ${owner} will be deleted.`,
  },
  cs: {
    title: 'Identifikátory',
    intro: 'Zařízení se hlásí svým identifikátorem, který je jedinečný na celém serveru.',
    inUse: 'Použité',
    id: 'Id',
    shortname: 'Zkratka',
    project: 'Projekt',
    owner: 'Vlastník',
    supervisor: 'Správce',
    date: 'Datum',
    noIdents: 'Žádný projekt zatím nemá zařízení.',
    noReservations: 'Rezervujte identifikátor pro zařízení, které teprve přibude.',
    addReservation: 'Přidat rezervaci',
    editReservation: 'Upravit rezervaci',
    gone: 'Tato rezervace byla mezitím smazána.',
    deleteQuestion: (id, owner) => `Rezervace ${id} (${owner}) bude smazána.`,
  },
})
