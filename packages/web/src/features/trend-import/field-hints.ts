import { useTranslate } from '../../i18n/sentences.ts'
import { useTexts } from './texts.ts'

const fields = {
  '--time-zone': 'timeZone',
  '--date-order': 'dateOrder',
  '--doubled-hour': 'doubledHour',
  '--decimal': 'decimal',
  '--as': 'names',
  '--round': 'round',
} as const
const flag = new RegExp(`(?<=\\()(?:${Object.keys(fields).join('|')})(?=\\))`, 'g')

/** Whether a sentence asks for something under "How the file is read". */
export function asksForField(sentence: string): boolean {
  return sentence.search(flag) >= 0
}

/** The server's sentences name the command's flags, which here are fields of the dialog. */
export function useImportWords(): (sentence: string) => string {
  const t = useTexts()
  const translate = useTranslate()
  return (sentence) =>
    translate(sentence).replace(flag, (name) => t.field(t[fields[name as keyof typeof fields]]))
}
