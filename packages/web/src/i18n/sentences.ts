import { useSyncExternalStore } from 'react'
import { createListeners } from '../ui/listeners.ts'
import { useLanguage } from './language.ts'

type Translate = (sentence: string) => string

const asItIs: Translate = (sentence) => sentence
const { subscribe, notify } = createListeners()

let toCzech = asItIs
let isAskedFor = false

async function load(): Promise<void> {
  isAskedFor = true
  toCzech = (await import('./czech.ts')).toCzech
  notify()
}

/** Until the Czech has come, and if it cannot be had, sentences are shown in English. */
function czech(): Translate {
  if (!isAskedFor) load().catch(() => undefined)
  return toCzech
}

/** Gives the function that puts a sentence of the SDK or the server into the current language. */
export function useTranslate(): Translate {
  return useSyncExternalStore(subscribe, useLanguage() === 'cs' ? czech : () => asItIs)
}
