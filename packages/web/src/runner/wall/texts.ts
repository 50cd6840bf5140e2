import { defineTexts } from '../../i18n/texts.ts'

export const useTexts = defineTexts({
  en: { enter: 'Full screen', leave: 'Leave full screen' },
  cs: { enter: 'Celá obrazovka', leave: 'Ukončit celou obrazovku' },
})
