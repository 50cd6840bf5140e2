export { describePolling } from '../../protocols/modbus/settings.ts'
export { Scale, type ScaleSettings } from '../scale.ts'
export { deviceFields } from './device-table.ts'
export { byColumn } from './errors.ts'
export {
  byKey,
  choiceOf,
  type Field,
  isSwitchedOn,
  type Label,
  type Row,
  rowsOf,
  valueIn,
} from './field.ts'
export { variableFields } from './variable-table.ts'
export * from './views.ts'
