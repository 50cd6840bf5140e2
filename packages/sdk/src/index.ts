// What programs may rely on. Once released, a name stays, so each is listed by hand.

export {
  type ClientOptions,
  createClient,
  type Feature,
  type RequestOptions,
  type Result,
  type VelinClient,
} from './client/client.ts'
export { basicCredentials, type Credentials } from './client/credentials.ts'
export type { RawRequest } from './client/request.ts'
export { ServerClock } from './client/server-clock.ts'
export { type Session, signIn } from './client/sign-in.ts'
export { type Call, type Input, isSpecified, type Method } from './contract/call.ts'
export { type CallName, type Contract, contract, listCalls } from './contract/contract.ts'
export type { Archive, BackupSummary } from './contract/operations.ts'
export type { RenameOutcome, RenameRequest } from './contract/renames.ts'
export type {
  TrendImport,
  TrendImportOptions,
  TrendImportProgress,
} from './contract/trend-import.ts'
export * from './deprecated.ts'
export { inPriorityOrder } from './domain/alarm-order.ts'
export { type DeviceFields, defaultDeviceFields } from './domain/device.ts'
export { type DisplayFields, type DisplayFile, defaultDisplayFields } from './domain/display.ts'
export type { GroupFields, Shift, Swap, Weekday } from './domain/duty/group.ts'
export { type RotaHole, rotaHoles } from './domain/duty/holes.ts'
export { type Labels, parseLabels } from './domain/duty/labels.ts'
export type { ProjectLocale } from './domain/duty/locale.ts'
export type { PolicyFields, PolicyStep } from './domain/duty/policy.ts'
export { type Duty, onDuty } from './domain/duty/rota.ts'
export { validateGroup, validatePolicy } from './domain/duty/rules.ts'
export {
  parseSelector,
  type Selector,
  type SelectorTerm,
  selectDevices,
  selects,
} from './domain/duty/selector.ts'
export {
  type ErrorCode,
  type ErrorDetails,
  InvalidFilesError,
  isVelinError,
  mayHaveBeenDone,
  messageOf,
  type ServerErrorCode,
  VelinError,
  valueOrThrow,
} from './domain/errors.ts'
export { isComputed } from './domain/expressions/computed.ts'
export {
  type ExtraConf,
  type ExtraConfTargets,
  extraConfWarnings,
  parseExtraConf,
  printExtraConf,
  type StationAccess,
  type Visibility,
  visibilityOf,
} from './domain/extra-conf.ts'
export { maxIdentificator } from './domain/fields/device-table.ts'
export {
  type DefinitionKind,
  definitionKinds,
  type Trigger,
} from './domain/fields/variable-table.ts'
export {
  fileName,
  formatProblem,
  type NamedFile,
  type Problem,
  type Reading,
} from './domain/file.ts'
export { describeGap, type GapCause } from './domain/gaps.ts'
export { defaultLimits, type Limits } from './domain/limits.ts'
export { compareNames, nameKey } from './domain/names.ts'
export { type AlarmLevel, type Priority, priorities } from './domain/priority.ts'
export {
  isInService,
  maxRightsLevel,
  projectStatus,
  projectStatusName,
  type Rights,
  rightsOfLevel,
} from './domain/project.ts'
export { integerRange, type RawValue } from './domain/raw-value.ts'
export type { FirstKind as RecordKind } from './domain/records/kind-names.ts'
export { parseTypeFlags, type TypeFlag, typeFlags } from './domain/type-flags.ts'
export {
  type DataType,
  defaultSettings,
  fullVariableName,
  settingsOf,
  sizeOfType,
  splitVariableName,
  typeSizes,
  type Variable,
  type VariableSettings,
} from './domain/variable.ts'
export { variablesOfDisplay, variablesOfElement } from './elements/bindings.ts'
export type { Colour, DisplayElement } from './elements/element.ts'
export { type DisplayElements, type ElementKind, elementKinds } from './elements/kinds.ts'
export { parseColour } from './files/colour.ts'
export { type CsvCell, writeCsv } from './files/csv.ts'
export { type DeviceContents, readDeviceFiles, writeComext } from './files/device-files.ts'
export type { FolderDevice } from './files/device-folder.ts'
export {
  type DeviceListRow,
  isDeviceListName,
  readDeviceList,
  writeDeviceList,
} from './files/device-list.ts'
export {
  isDisplayFileName,
  readDisplayFile,
  readDisplayFiles,
  writeDisplayFile,
} from './files/display-file.ts'
export { type DeviceFileKind, deviceFileKind, validateDeviceFileSet } from './files/file-set.ts'
export { readDeviceFolder } from './files/read-device-folder.ts'
export { readUserTable } from './files/user-table.ts'
export { importTags } from './importer/import-tags.ts'
export type { Sheet } from './importer/sheet.ts'
export {
  type Assumption,
  type ColumnField,
  columnFields,
  type Decision,
  type ImportChoices,
  type ImportField,
  type ImportOptions,
  importChoices,
  importFields,
  mergeImportOptions,
  type SkippedRow,
  settleAssumption,
  type TagImport,
  type UnreadColumn,
  type ValueField,
  valueFields,
} from './importer/tag-import.ts'
export { openTagList, type TagList } from './importer/tag-list.ts'
export {
  type ModbusAddress,
  type ModbusTable,
  readModbusAddress,
} from './protocols/modbus/address.ts'
export { type ByteOrder, byteOrders } from './protocols/modbus/byte-order.ts'
export type { ConnectionSettings } from './protocols/modbus/connection-settings.ts'
export { defaultPolling, type Polling, type WordOrder } from './protocols/modbus/settings.ts'
export { commandAddress, commandAnswers } from './protocols/udp/command.ts'
export {
  type Datagram,
  type DatagramFault,
  datagramKinds,
  decodeDatagram,
  encodeDatagram,
  isSignedBy,
  type Signer,
} from './protocols/udp/datagram.ts'
export { etalonOf, formatEtalon } from './protocols/udp/etalon.ts'
export { encodeValue, offsetsOf, rawValue, readValue, shownValue } from './protocols/udp/image.ts'
export {
  validateLogin,
  validateNewAdmin,
  validateNewUser,
  validatePasswordChange,
  validatePasswordReset,
  validateProfile,
  validateUserLogin,
} from './rules/accounts.ts'
export {
  type DeviceForm,
  validateDevice,
  validateNewDevice,
  validateNewReservation,
  validateReservation,
} from './rules/devices.ts'
export { isBackgroundName, validateBackgrounds, validateDisplay } from './rules/displays.ts'
export { checkElements, type ElementProblem } from './rules/elements.ts'
export { assertValid, type FieldErrors } from './rules/field-errors.ts'
export {
  validateExtraConf,
  validateMember,
  validateNewProject,
  validatePreset,
  validateProject,
  validateRightsLevel,
  validateSmsSet,
  validateStatus,
} from './rules/projects.ts'
export { validateSettings } from './rules/settings.ts'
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
  FolderSource,
  HistoryEntry,
  NewDeviceDefaults,
  Plan,
  ServerChange,
  Thing,
  UndoPlan,
} from './wire/changes.ts'
export type { Checklist, ChecklistItem } from './wire/checklist.ts'
export type { VariableChoice } from './wire/choice.ts'
export type { ComputedProblems } from './wire/computed.ts'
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
export type { MappedDisplay } from './wire/display-map.ts'
export type { Background, Display, DisplaySummary } from './wire/displays.ts'
export type { Group, Policy } from './wire/duty.ts'
export type { LogGroup, LogStats, LogStatsQuery } from './wire/log-stats.ts'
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
export type { NameFinding } from './wire/names.ts'
export type { DisplayPattern, Patterns } from './wire/patterns.ts'
export type { AlarmReport, AlarmReportQuery, ReportedAlarm } from './wire/plant/alarm-report.ts'
export type { ActiveAlarm, AlarmBatch } from './wire/plant/alarms.ts'
export type { CommandResult } from './wire/plant/commands.ts'
export type { DeviceStatus, PartlyRead, Refusal } from './wire/plant/device-status.ts'
export type { Explanation } from './wire/plant/explanation.ts'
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
export type { Overview, ProjectOverview, ServerHealth } from './wire/plant/overview.ts'
export type { AlarmReplay, ReplayedAlarm, ReplayQuery } from './wire/plant/replay.ts'
export type { TrendMarks } from './wire/plant/trend-marks.ts'
export type { TrendFigures, TrendTable, TrendTableQuery } from './wire/plant/trend-tables.ts'
export type { TrendFilter, TrendQuery, TrendSeries } from './wire/plant/trends.ts'
export type {
  LiveValue,
  Quality,
  ValueBatch,
  ValueQuery,
  WatchedValue,
} from './wire/plant/values.ts'
export type { Diagnosis, Finding, Mend, TimelineEntry } from './wire/plant/why.ts'
export type {
  CandidateValue,
  InspectedPlace,
  PollingTest,
  TestedVariable,
  VariableInspection,
} from './wire/polling.ts'
export type { AllowedAddress, MemberEdit, Project, ProjectUser } from './wire/projects.ts'
export type { Retention } from './wire/retention.ts'
export type {
  Command,
  RunnerAccount,
  RunnerPreset,
  RunnerProject,
  SignedInUser,
} from './wire/runner.ts'
export type { Capabilities, ChangelogEntry } from './wire/server.ts'
export type {
  Instance,
  NewInstance,
  OverrideChoice,
  Template,
  TemplateOutcome,
  TemplateSummary,
} from './wire/templates.ts'
export type { ImportedUser, UserImport } from './wire/user-import.ts'
export type { Webhook } from './wire/webhooks.ts'
export { findDevice, findDisplay, findProject, openProject } from './workflows/by-name.ts'
export type { ChangeStatus } from './workflows/changes/events.ts'
export {
  type ChangeEvent,
  type ChangeOptions,
  type ChangeOutcome,
  type DeviceUploadOptions,
  outcomeOf,
} from './workflows/changes/events.ts'
export {
  type FilesPreview,
  type NewDeviceFiles,
  previewNewFiles,
  storeNewFiles,
} from './workflows/changes/new-files.ts'
export { isGrave, needsConfirmation } from './workflows/changes/plan-text.ts'
export {
  type ProjectFile,
  readProjectFile,
  writeProjectFile,
} from './workflows/changes/project-file.ts'
export type { ExportOptions } from './workflows/changes/project-folder.ts'
export {
  type ApplyOptions,
  applyFolder,
  exportFolder,
  unpackFolder,
} from './workflows/changes/project-folder.ts'
export {
  type DisplayUploadOptions,
  type NearbyImage,
  uploadDevices,
  uploadDisplays,
} from './workflows/changes/upload.ts'
export { UploadInterruptedError } from './workflows/changes/upload-interrupted.ts'
export { type FolderCheck, validateFolder } from './workflows/changes/validate-folder.ts'
export type { PatternScope } from './workflows/definitions/patterns.ts'
export {
  matchDefinitions,
  selectDefinitions,
  selectVariables,
} from './workflows/definitions/patterns.ts'
export {
  type DefinitionChange,
  type DefinitionPlan,
  type DefinitionSettings,
  findVariables,
  listDefinitions,
  planDefinitionEdit,
  planNewDefinitions,
  planVariableEdit,
  previewVariableEdits,
  type SettingChange,
} from './workflows/definitions/plan.ts'
export { mergeElements } from './workflows/edits/elements/merge-elements.ts'
export { type Clash, type EditSides, type Merge, mergeEdits } from './workflows/edits/merge.ts'
export {
  type EditToSave,
  type MergedSave,
  type Saved,
  saveMerged,
} from './workflows/edits/save-merged.ts'
export { editDevice, editDisplay, editProject } from './workflows/edits/some-fields.ts'
export { type AlarmCalls, followAlarms } from './workflows/follow-alarms.ts'
export { importTrends, packSampleFile } from './workflows/import-trends.ts'
export { newestLog, newestLogsFirst } from './workflows/logs/files.ts'
export { compileLogFilter } from './workflows/logs/filter.ts'
export { describeLogChange, followLog, type LogEvent } from './workflows/logs/follow.ts'
export {
  explainLogCode,
  explainLogFields,
  logCodes,
  type ParsedLogLine,
  parseLogLine,
} from './workflows/logs/line.ts'
export { type ReadLogOptions, readLog } from './workflows/logs/read.ts'
export { countLog } from './workflows/logs/stats.ts'
export { type TailOptions, type TailQuery, tailLog } from './workflows/logs/tail.ts'
export {
  mutedProjects,
  rankWatchdog,
  readProjectWatchdog,
  readWatchdog,
  type WatchdogRow,
} from './workflows/logs/watchdog.ts'
export { type Fitting, fittingElement } from './workflows/make-display/fitting.ts'
export {
  type DisplaySource,
  type MadeDisplay,
  type MakeOptions,
  makeDisplay,
} from './workflows/make-display/make-display.ts'
export { type Choice, chooseDevices, type DeviceChoice } from './workflows/many/choose.ts'
export { type DeviceChange, editDevices } from './workflows/many/edit-devices.ts'
export {
  type AcrossProjects,
  type OfProject,
  type ProjectsOptions,
  readAcrossProjects,
} from './workflows/overview/across-projects.ts'
export { followAllAlarms } from './workflows/overview/follow-all-alarms.ts'
export { type OverviewOptions, readOverview } from './workflows/overview/read-overview.ts'
export {
  type FoundVariables,
  searchVariables,
  type VariableSearch,
} from './workflows/search-variables.ts'
export { WatchedValues } from './workflows/watched-values.ts'
