import { catalogue } from '../catalogue.ts'

/** Who may make a call, and in which project. */
export const aboutAccess = catalogue('access', {
  notSupervisor: {
    en: "You are not this user's supervisor.",
    cs: 'Nejste správcem tohoto uživatele.',
  },
  userElsewhere: {
    en: 'This user is in a project that you do not administer, so ask a super admin.',
    cs: 'Uživatel je v projektu, který nespravujete. Požádejte superadmina.',
  },
  rightsChanged: {
    en: 'Your rights have changed, so this has to be read again.',
    cs: 'Vaše oprávnění se změnila, proto je třeba načíst data znovu.',
  },
  notAdmin: {
    en: 'You are not an admin of this project.',
    cs: 'Nejste administrátorem tohoto projektu.',
  },
  notId: { en: '{@subject} has to be an id.', cs: '{@subject} musí být id.' },
  projectHeader: { en: 'The Current-Project header', cs: 'Hlavička Current-Project' },
  viewAsHeader: { en: 'Velin-View-As', cs: 'Hlavička Velin-View-As' },
  projectInPath: { en: 'The project in the path', cs: 'Projekt v cestě' },
  projectElsewhere: {
    en: 'There is no project {id} in the current project.',
    cs: 'Projekt {id} není aktuálním projektem.',
  },
  deviceInPath: { en: 'The device in the path', cs: 'Zařízení v cestě' },
  deviceUnknown: { en: 'There is no device {id}.', cs: 'Zařízení {id} neexistuje.' },
  deviceElsewhere: {
    en: 'There is no device {id} in the current project.',
    cs: 'Zařízení {id} v aktuálním projektu není.',
  },
  displayInPath: { en: 'The display in the path', cs: 'Obrazovka v cestě' },
  displayUnknown: { en: 'There is no display {id}.', cs: 'Obrazovka {id} neexistuje.' },
  displayElsewhere: {
    en: 'There is no display {id} in the current project.',
    cs: 'Obrazovka {id} v aktuálním projektu není.',
  },
  identificatorInPath: { en: 'The identificator in the path', cs: 'Identifikátor v cestě' },
  identificatorUnknown: {
    en: 'There is no identificator {id}.',
    cs: 'Identifikátor {id} neexistuje.',
  },
  identificatorElsewhere: {
    en: 'There is no identificator {id} in the current project.',
    cs: 'Identifikátor {id} v aktuálním projektu není.',
  },
  adminInPath: { en: 'The admin in the path', cs: 'Administrátor v cestě' },
  userInPath: { en: 'The user in the path', cs: 'Uživatel v cestě' },
  needsProject: {
    en: "This call needs a project's id in the Current-Project header.",
    cs: 'Toto volání potřebuje id projektu v hlavičce Current-Project.',
  },
  notMember: {
    en: 'This user is not a member of the project.',
    cs: 'Tento uživatel není členem projektu.',
  },
  projectNew: {
    en: 'The project is New, so it is closed to its users.',
    cs: 'Projekt je nový, a proto je pro uživatele uzavřený.',
  },
  projectSuspended: {
    en: 'The project is Suspended, so it is closed to its users.',
    cs: 'Projekt je pozastavený, a proto je pro uživatele uzavřený.',
  },
  noAet: {
    en: 'Your rights in this project do not include alarms, events and trends.',
    cs: 'V tomto projektu nemáte oprávnění k alarmům, událostem a trendům.',
  },
  noCommands: {
    en: 'Your rights in this project do not include commands.',
    cs: 'V tomto projektu nemáte oprávnění k povelům.',
  },
  forAdmins: {
    en: 'This call is for admins. Users sign in to the runner.',
    cs: 'Toto volání je pro administrátory. Uživatelé se přihlašují do runneru.',
  },
  forUsers: { en: 'This call is for plain users.', cs: 'Toto volání je pro běžné uživatele.' },
  readOnlyView: {
    en: 'Viewing as a user is read-only.',
    cs: 'Zobrazení očima uživatele je jen pro čtení.',
  },
  ownAccountOnly: {
    en: "Only a super admin may do this with another admin's account.",
    cs: 'S účtem jiného administrátora to smí udělat jen superadmin.',
  },
  superAdminOnly: { en: 'Only a super admin may do this.', cs: 'To smí udělat jen superadmin.' },
  noLongerSuperAdmin: {
    en: 'You are no longer a super admin, so nothing was changed.',
    cs: 'Už nejste superadmin, proto se nic nezměnilo.',
  },
})
