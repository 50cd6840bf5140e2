import { defineTexts } from '../../i18n/texts.ts'

export const useTexts = defineTexts({
  en: {
    login: 'Login',
    intro: 'Sign in with your administrator account.',
    adminName: 'Admin name',
    expired: 'Your sign-in has expired. Sign in again to carry on where you were.',
    useNewPassword: 'Sign in with the new password.',
    runnerTitle: 'Here to watch the plant?',
    runnerBody: 'Operators see live displays, alarms and trends in the runner.',
    openRunner: 'Open the runner',
    noRunner: 'Ask your administrator for its address.',
  },
  cs: {
    login: 'Přihlásit se',
    intro: 'Přihlaste se do designeru účtem administrátora.',
    adminName: 'Jméno administrátora',
    expired: 'Přihlášení vypršelo. Přihlaste se znovu a pokračujte, kde jste skončili.',
    useNewPassword: 'Přihlaste se novým heslem.',
    runnerTitle: 'Jdete sledovat provoz?',
    runnerBody: 'Obsluha najde živé obrazovky, alarmy a trendy v runneru.',
    openRunner: 'Otevřít runner',
    noRunner: 'Jeho adresu vám sdělí administrátor.',
  },
})
