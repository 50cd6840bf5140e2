export { type Choice, chooseDevices, type DeviceChoice } from '../workflows/many/choose.ts'
