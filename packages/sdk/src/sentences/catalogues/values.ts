import { catalogue } from '../catalogue.ts'

/** Values that do not fit the contract. */
export const aboutValues = catalogue('values', {})
