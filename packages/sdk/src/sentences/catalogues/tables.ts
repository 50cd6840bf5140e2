import { catalogue } from '../catalogue.ts'

/** The text and the tables of files. */
export const aboutTables = catalogue('tables', {})
