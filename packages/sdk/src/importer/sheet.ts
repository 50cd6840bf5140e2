import type { Row } from '../files/csv.ts'

/** One table of a list. A text file is one sheet with an empty name. */
export interface Sheet {
  name: string
  rows: Row[]
}
