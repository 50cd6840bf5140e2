export { heartbeatInterval, type StreamFailure } from './client/answer.ts'
export * from './client/client.ts'
export { basicCredentials, type Credentials } from './client/credentials.ts'
export type { RawRequest } from './client/request.ts'
export { ServerClock } from './client/server-clock.ts'
export { type Session, signIn } from './client/sign-in.ts'
export * from './contract/call.ts'
export * from './contract/contract.ts'
export type { Archive, BackupSummary } from './contract/operations.ts'
export * from './domain/address.ts'
export * from './domain/alarm-order.ts'
export { bounds } from './domain/bound.ts'
export * from './domain/device.ts'
export * from './domain/display.ts'
export * from './domain/errors.ts'
export * from './domain/extra-conf.ts'
export * from './domain/fields/index.ts'
export * from './domain/file.ts'
export { describeGap, type GapCause } from './domain/gaps.ts'
export * from './domain/json.ts'
export * from './domain/limits.ts'
export * from './domain/lists.ts'
export * from './domain/messages.ts'
export * from './domain/names.ts'
export * from './domain/password.ts'
export * from './domain/project.ts'
export * from './domain/records/index.ts'
export { shorten } from './domain/shorten.ts'
export * from './domain/type-flags.ts'
export * from './domain/variable.ts'
export * from './domain/variable-changes.ts'
export * from './elements/index.ts'
export * from './files/index.ts'
export * from './importer/index.ts'
export * from './protocols/index.ts'
export * from './rules/accounts.ts'
export { boundErrors, boundWarnings } from './rules/bounds.ts'
export {
  type DeviceForm,
  validateDevice,
  validateNewDevice,
  validateNewReservation,
  validateReservation,
  validateSettings,
} from './rules/devices.ts'
export * from './rules/displays.ts'
export * from './rules/elements.ts'
export { assertValid, type FieldErrors } from './rules/field-errors.ts'
export {
  parseRouteId,
  validateExtraConf,
  validateMember,
  validateNewProject,
  validatePreset,
  validateProject,
  validateRightsLevel,
  validateSmsSet,
  validateStatus,
} from './rules/projects.ts'
export * from './sentences/index.ts'
export type { Admin, AuditEntry, SignedInAdmin, Token, User, UserDetails } from './wire/accounts.ts'
export type {
  ChangeAction,
  ChangeProgress,
  ChangeReport,
  Consent,
  Consequence,
  Difference,
  FieldChange,
  FilesOutcome,
  HistoryEntry,
  NewDeviceDefaults,
  Plan,
  ServerChange,
  Thing,
  UndoPlan,
} from './wire/changes.ts'
export type {
  AlarmDefinition,
  Definitions,
  DeviceVariable,
  DeviceVariableEdit,
  EventDefinition,
  Preset,
  SmsSet,
  TrendDefinition,
} from './wire/definitions.ts'
export type {
  AddedDevice,
  Device,
  FileSummary,
  Ident,
  Reservation,
  WatchdogEntry,
} from './wire/devices.ts'
export type { Background, Display, DisplaySummary } from './wire/displays.ts'
export type {
  FollowQuery,
  LogBatch,
  LogChange,
  LogFile,
  LogFilter,
  LogLevel,
  LogLine,
  LogPage,
  LogQuery,
} from './wire/logs.ts'
export type { ActiveAlarm, AlarmBatch } from './wire/plant/alarms.ts'
export type { CommandResult } from './wire/plant/commands.ts'
export type { DeviceStatus, Refusal } from './wire/plant/device-status.ts'
export type {
  AlarmHistoryFilter,
  AlarmHistoryQuery,
  AlarmLogEntry,
  EventLogEntry,
  HistoryFilter,
  HistoryQuery,
  Search,
} from './wire/plant/history.ts'
export type {
  NotificationChannel,
  NotificationSetup,
  OutboxMessage,
} from './wire/plant/notifications.ts'
export type { TrendFilter, TrendQuery, TrendSeries } from './wire/plant/trends.ts'
export type {
  LiveValue,
  Quality,
  ValueBatch,
  ValueQuery,
  WatchedValue,
} from './wire/plant/values.ts'
export type { PollingTest, TestedVariable } from './wire/polling.ts'
export type { AllowedAddress, Project, ProjectUser } from './wire/projects.ts'
export type {
  Command,
  RunnerAccount,
  RunnerPreset,
  RunnerProject,
  SignedInUser,
} from './wire/runner.ts'
export type { Capabilities, ChangelogEntry } from './wire/server.ts'
export { decodeWire, encodeWire, wireFormOf } from './wire/spelling.ts'
export { fromBase64 } from './wire/values.ts'
export * from './workflows/changes/index.ts'
export {
  type FilesPreview,
  type NewDeviceFiles,
  previewNewFiles,
  storeNewFiles,
} from './workflows/changes/new-files.ts'
export * from './workflows/definitions/index.ts'
export {
  type Clash,
  type EditSides,
  isSameValue,
  type Merge,
  mergeEdits,
} from './workflows/edits/merge.ts'
export {
  type EditToSave,
  type MergedSave,
  type Saved,
  saveMerged,
} from './workflows/edits/save-merged.ts'
export { type AlarmCalls, followAlarms } from './workflows/follow-alarms.ts'
export * from './workflows/logs/index.ts'
export { isOnlyAdmin, projectsWithOnlyAdmin } from './workflows/only-admin.ts'
export { WatchedValues } from './workflows/watched-values.ts'
