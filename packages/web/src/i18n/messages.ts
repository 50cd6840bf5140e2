import { messages, specified, templatesOf } from '@velin/sdk/internal'
import { defineTexts } from './texts.ts'

/** The specification's quoted texts in the current language. */
export const useMessages = defineTexts<Record<keyof typeof messages, string>>({
  en: messages,
  cs: templatesOf(specified, 'cs'),
})
