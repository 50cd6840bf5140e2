import { createContext } from 'react'

/** What stands for an instance's own device in a pattern. */
export const thisDevice = '{device}'

/** What the display editor needs to know while it holds a pattern. */
export const EditedPattern = createContext<
  | {
      /** The name of its template. */
      forEach: string
      /** One of its devices, whose variables stand for those of all. */
      sample: string | undefined
      /** The names of its template's preset patterns. */
      presets: string[]
    }
  | undefined
>(undefined)
