import { catalogue } from '../catalogue.ts'

/** What the rules of a device's and a variable's fields refuse. */
export const aboutDeviceRules = catalogue('deviceRules', {})
