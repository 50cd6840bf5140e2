import { catalogue } from '../catalogue.ts'

/** Displays, their files and backgrounds. */
export const aboutDisplays = catalogue('displays', {})
