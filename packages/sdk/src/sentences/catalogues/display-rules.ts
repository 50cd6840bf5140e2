import { catalogue } from '../catalogue.ts'

/** What the rules of a display and its elements refuse. */
export const aboutDisplayRules = catalogue('displayRules', {})
