export {
  type ModbusAddress,
  type ModbusTable,
  maxRegistersInRead,
  readModbusAddress,
} from '../protocols/modbus/address.ts'
export { parseColour } from './colour.ts'
export { type CsvCell, writeCsv } from './csv.ts'
export { type DeviceContents, readDeviceFiles, writeComext } from './device-files.ts'
export { type FolderDevice, readDeviceFolder } from './device-folder.ts'
export {
  type DeviceListRow,
  isDeviceListName,
  readDeviceList,
  writeDeviceList,
} from './device-list.ts'
export {
  isDisplayFileName,
  readDisplayFile,
  readDisplayFiles,
  writeDisplayFile,
} from './display-file.ts'
export {
  type DeviceFileKind,
  deviceFileKind,
  validateDeviceFileSet,
} from './file-set.ts'
export { readJsonFile } from './json-file.ts'
export { fileSizeRule } from './text.ts'
