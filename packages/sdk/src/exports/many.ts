export type { VariableChoice } from '../wire/choice.ts'
export { type Choice, chooseDevices, type DeviceChoice } from '../workflows/many/choose.ts'
export { type DeviceChange, editDevices } from '../workflows/many/edit-devices.ts'
