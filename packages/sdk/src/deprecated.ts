// Released names that only Velin's own packages need. They keep working, and gain nothing.

export {
  /** @deprecated For Velin itself. */
  heartbeatInterval,
  /** @deprecated For Velin itself. */
  type StreamFailure,
} from './client/answer.ts'
export {
  /** @deprecated For Velin itself. */
  type Access,
  /** @deprecated For Velin itself. */
  type Bytes,
  /** @deprecated For Velin itself. */
  type CallOptions,
  /** @deprecated For Velin itself. */
  call,
  /** @deprecated For Velin itself. */
  isProjectAccess,
  /** @deprecated For Velin itself. */
  type MemberAccess,
  /** @deprecated For Velin itself. */
  type ProjectAccess,
  /** @deprecated For Velin itself. */
  type StreamOf,
} from './contract/call.ts'
export {
  /** @deprecated For Velin itself. */
  hostAndPort,
} from './domain/address.ts'
export {
  /** @deprecated For Velin itself. */
  errorStatuses,
} from './domain/errors.ts'
export {
  /** @deprecated For Velin itself. */
  isJsonObject,
  /** @deprecated For Velin itself. */
  nestsDeeperThan,
  /** @deprecated For Velin itself. */
  parseJson,
} from './domain/json.ts'
export {
  /** @deprecated For Velin itself. */
  joinList,
  /** @deprecated For Velin itself. */
  splitList,
} from './domain/lists.ts'
export {
  /** @deprecated For Velin itself. */
  fillMessage,
  /** @deprecated For Velin itself. */
  messages,
} from './domain/messages.ts'
export {
  /** @deprecated For Velin itself. */
  byNameKey,
  /** @deprecated For Velin itself. */
  searchKey,
} from './domain/names.ts'
export {
  /** @deprecated For Velin itself. */
  randomPassword,
} from './domain/password.ts'
export type {
  /** @deprecated For Velin itself. */
  BackgroundRecord,
} from './domain/records/background.ts'
export {
  /** @deprecated For Velin itself. */
  outlineName,
  /** @deprecated For Velin itself. */
  recordName,
} from './domain/records/by-shape.ts'
export type {
  /** @deprecated For Velin itself. */
  DeviceRecord,
} from './domain/records/device.ts'
export type {
  /** @deprecated For Velin itself. */
  DisplayRecord,
} from './domain/records/display.ts'
export {
  /** @deprecated For Velin itself. */
  firstKinds as recordKinds,
} from './domain/records/kind-names.ts'
export type {
  /** @deprecated For Velin itself. */
  MemberRecord,
} from './domain/records/member.ts'
export type {
  /** @deprecated For Velin itself. */
  PresetRecord,
} from './domain/records/preset.ts'
export type {
  /** @deprecated For Velin itself. */
  ProjectRecord,
} from './domain/records/project.ts'
export type {
  /** @deprecated For Velin itself. */
  FirstRecordChange as RecordChange,
  /** @deprecated For Velin itself. */
  RecordOutline,
  /** @deprecated For Velin itself. */
  Records,
} from './domain/records/records.ts'
export {
  /** @deprecated For Velin itself. */
  elementsByName,
  /** @deprecated For Velin itself. */
  extraConfById,
  /** @deprecated For Velin itself. */
  extraConfByName,
  /** @deprecated For Velin itself. */
  type ReferenceNames,
} from './domain/records/references.ts'
export type {
  /** @deprecated For Velin itself. */
  SmsSetRecord,
} from './domain/records/sms-set.ts'
export {
  /** @deprecated For Velin itself. */
  typeFlagsToNumber,
} from './domain/type-flags.ts'
export type {
  /** @deprecated For Velin itself. */
  StoredVariable,
} from './domain/variable.ts'
export {
  /** @deprecated For Velin itself. */
  changeVariable,
  /** @deprecated For Velin itself. */
  type DeviceVariables,
  /** @deprecated For Velin itself. */
  type MergeOptions,
  /** @deprecated For Velin itself. */
  mergeVariables,
} from './domain/variable-changes.ts'
export type {
  /** @deprecated For Velin itself. */
  ListedDevice,
} from './files/device-folder.ts'
export {
  /** @deprecated For Velin itself. */
  readJsonFile,
} from './files/json-file.ts'
export {
  /** @deprecated For Velin itself. */
  fileSizeRule,
} from './files/text.ts'
export {
  /** @deprecated For Velin itself. */
  maxRegistersInRead,
} from './protocols/modbus/address.ts'
export {
  /** @deprecated For Velin itself. */
  assertElements,
  /** @deprecated For Velin itself. */
  formatPath,
} from './rules/elements.ts'
export {
  /** @deprecated For Velin itself. */
  parseRouteId,
} from './rules/projects.ts'
export {
  /** @deprecated For Velin itself. */
  decodeWire,
  /** @deprecated For Velin itself. */
  encodeWire,
  /** @deprecated For Velin itself. */
  wireFormOf,
} from './wire/spelling.ts'
export {
  /** @deprecated For Velin itself. */
  fromBase64,
} from './wire/values.ts'
export {
  /** @deprecated For Velin itself. */
  deviceSources,
  /** @deprecated For Velin itself. */
  type Identificators,
  /** @deprecated For Velin itself. */
  listDevices,
} from './workflows/changes/device-sources.ts'
export {
  /** @deprecated For Velin itself. */
  differenceOf,
  /** @deprecated For Velin itself. */
  shortenDifference,
} from './workflows/changes/difference.ts'
export {
  /** @deprecated For Velin itself. */
  Draft,
} from './workflows/changes/draft.ts'
export {
  /** @deprecated For Velin itself. */
  escapeFileName,
  /** @deprecated For Velin itself. */
  unescapeFileName,
} from './workflows/changes/file-names.ts'
export {
  /** @deprecated For Velin itself. */
  FolderZip,
} from './workflows/changes/folder-zip.ts'
export {
  /** @deprecated For Velin itself. */
  unpackParcels,
} from './workflows/changes/parcels.ts'
export {
  /** @deprecated For Velin itself. */
  consequenceHeadings,
  /** @deprecated For Velin itself. */
  formatFieldValue,
  /** @deprecated For Velin itself. */
  heldBackWarning,
  /** @deprecated For Velin itself. */
  recordKindNames,
  /** @deprecated For Velin itself. */
  reservationWarning,
} from './workflows/changes/plan-text.ts'
export {
  /** @deprecated For Velin itself. */
  type FirstFolderPart as FolderPart,
  /** @deprecated For Velin itself. */
  firstFolderPartOf as folderPartOf,
} from './workflows/changes/project-folder.ts'
export {
  /** @deprecated For Velin itself. */
  type RecordSource,
  /** @deprecated For Velin itself. */
  type RecordStore,
  /** @deprecated For Velin itself. */
  scratchStore,
} from './workflows/changes/record-store.ts'
export {
  /** @deprecated For Velin itself. */
  backgroundSource,
  /** @deprecated For Velin itself. */
  displayReader,
  /** @deprecated For Velin itself. */
  putSource,
  /** @deprecated For Velin itself. */
  type Source,
} from './workflows/changes/sources.ts'
export {
  /** @deprecated For Velin itself. */
  logSeries,
  /** @deprecated For Velin itself. */
  nextLog,
} from './workflows/logs/files.ts'
export {
  /** @deprecated For Velin itself. */
  logMatchFinder,
} from './workflows/logs/filter.ts'
export {
  /** @deprecated For Velin itself. */
  type LogLineHead,
  /** @deprecated For Velin itself. */
  parseLogLineHead,
} from './workflows/logs/line.ts'
