import { catalogue } from '../catalogue.ts'

/** Devices, their variables and definitions, and the files that hold them. */
export const aboutDevices = catalogue('devices', {})
