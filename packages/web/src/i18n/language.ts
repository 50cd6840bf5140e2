import type { Language } from '@velin/sdk/internal'
import { useSyncExternalStore } from 'react'
import { createListeners } from '../ui/listeners.ts'

export type { Language }

const storageKey = 'velin.language'
const { subscribe, notify } = createListeners()

function preferredLanguage(): Language {
  const wanted = localStorage.getItem(storageKey) ?? navigator.language
  return wanted.startsWith('cs') ? 'cs' : 'en'
}

let chosen: Language | undefined

/** The language in use: the one last chosen, or else the browser's. */
export function currentLanguage(): Language {
  chosen ??= preferredLanguage()
  return chosen
}

export function setLanguage(language: Language): void {
  chosen = language
  localStorage.setItem(storageKey, language)
  notify()
}

export function useLanguage(): Language {
  return useSyncExternalStore(subscribe, currentLanguage)
}
