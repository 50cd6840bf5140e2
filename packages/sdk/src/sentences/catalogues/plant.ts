import { catalogue } from '../catalogue.ts'

/** The running plant: values, alarms, commands and notifications. */
export const aboutPlant = catalogue('plant', {})
