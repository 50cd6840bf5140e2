// What Velin's own packages need besides. No promise covers it, and any release may change it.

export { heartbeatInterval, type StreamFailure } from './client/answer.ts'
export { scalesFeature } from './client/kept-settings.ts'
export {
  type Bytes,
  isProjectAccess,
  type MemberAccess,
  type ProjectAccess,
  type StreamOf,
} from './contract/call.ts'
export { hostAndPort } from './domain/address.ts'
export { type AlarmFigure, alarmFigures, alarmTargets } from './domain/alarm-figures.ts'
export { inAlarmOrder, type RankedAlarm } from './domain/alarm-order.ts'
export { bounds } from './domain/bound.ts'
export { chatter, endsInChatter } from './domain/duty/chatter.ts'
export { formatDelay, parseDelay } from './domain/duty/delay.ts'
export { weekdays } from './domain/duty/group.ts'
export { dutyPeriods } from './domain/duty/holes.ts'
export {
  isLabels,
  labelKeyIn,
  labelsRule,
  labelTexts,
  withLabels,
} from './domain/duty/labels.ts'
export {
  defaultLocale,
  localeOf,
  ownLocale,
  projectLanguages,
} from './domain/duty/locale.ts'
export {
  bareNumber,
  isMailAddress,
  isPhoneNumber,
  type Recipient,
  recipientKey,
  recipientOfMember,
} from './domain/duty/recipient.ts'
export { separateRecipients } from './domain/duty/recipient-lists.ts'
export { groupsOfPolicy, webhooksOfGroup, withGroupRenamed } from './domain/duty/references.ts'
export { memberKey } from './domain/duty/rota.ts'
export {
  dutyLimits,
  validateLocale,
  validateShift,
  validateStep,
  validateSwap,
} from './domain/duty/rules.ts'
export { formatSelector, selectorRule, unknownInSelector } from './domain/duty/selector.ts'
export {
  formatWallTime,
  momentOf,
  parseWallTime,
  wallTimeAt,
} from './domain/duty/wall-clock.ts'
export {
  dayAndTime,
  groupWarnings,
  idleSwaps,
  policyWarnings,
  uncoveredWarnings,
} from './domain/duty/warnings.ts'
export {
  fillWebhookBody,
  formatOfBody,
  type WebhookPlace,
  webhookFormatNames,
  webhookFormats,
  webhookPlaces,
} from './domain/duty/webhook-body.ts'
export { errorOf, errorStatuses, sentenceOf } from './domain/errors.ts'
export { compileExpression, type Evaluate, type Wiring } from './domain/expressions/compile.ts'
export { hasSuppression, readsOthers, withoutComputed } from './domain/expressions/computed.ts'
export { ExpressionEdits } from './domain/expressions/edits.ts'
export { faultsText } from './domain/expressions/fault-text.ts'
export type { Mention } from './domain/expressions/names.ts'
export { inputKey, inputName, operandOf } from './domain/expressions/names.ts'
export { resultAs, slotValue, type ToRaw } from './domain/expressions/numbers.ts'
export { expressionFault, parseExpression } from './domain/expressions/parse.ts'
export { computedOf, type DeviceLookup } from './domain/expressions/project.ts'
export {
  type Expression,
  type ExpressionFault,
  type Input as ExpressionInput,
  longestExpression,
} from './domain/expressions/tree.ts'
export { unreadableInputs } from './domain/expressions/unreadable.ts'
export { deviceFields } from './domain/fields/device-table.ts'
export { byColumn } from './domain/fields/errors.ts'
export {
  byKey,
  choiceOf,
  defaultsOf,
  type Field,
  isSwitchedOn,
  type Label,
  type Row,
  rowsOf,
  valueIn,
} from './domain/fields/field.ts'
export { isNotAvailableEntry } from './domain/fields/scale-rules.ts'
export { variableFields } from './domain/fields/variable-table.ts'
export {
  type DeviceRow,
  deviceRows,
  deviceViews,
  optionalDeviceRows,
  pollingRows,
  rowsOfKind,
  rowsOfSection,
  variableRows,
  variableViews,
} from './domain/fields/views.ts'
export { warningsOf } from './domain/file.ts'
export { nestsDeeperThan, parseJson } from './domain/json.ts'
export { joinList, splitList } from './domain/lists.ts'
export { fillMessage, messages } from './domain/messages.ts'
export { byNameKey, searchKey } from './domain/names.ts'
export { notAvailableTest, rawValuesOfEntry } from './domain/not-available.ts'
export { randomPassword } from './domain/password.ts'
export {
  alarmLevels,
  deviceAlarmPriority,
  priorityAt,
  rankOfPriority,
  usualPriority,
} from './domain/priority.ts'
export { isText } from './domain/raw-value.ts'
export type { DeviceFacts, DeviceRecord } from './domain/records/device.ts'
export type { DisplayRecord } from './domain/records/display.ts'
export type { ListReading, Stages } from './domain/records/entry.ts'
export { sameJson } from './domain/records/field-changes.ts'
export { type GroupRecord, wholeGroup } from './domain/records/group.ts'
export type { RecordKind } from './domain/records/kind-names.ts'
export { recordKinds } from './domain/records/kind-names.ts'
export type { MemberRecord } from './domain/records/member.ts'
export { type PolicyRecord, wholePolicy } from './domain/records/policy.ts'
export type { PresetRecord } from './domain/records/preset.ts'
export type { ProjectRecord } from './domain/records/project.ts'
export { withLocale } from './domain/records/project.ts'
export {
  changeOf,
  type FiledKind,
  filedKinds,
  isListed,
  kindEntries,
  type ListedKind,
  listedKinds,
  listingOf,
  nameOf,
  type RecordChange,
  type RecordOutline,
  type Records,
} from './domain/records/records.ts'
export {
  elementsByName,
  learnTrends,
  type ReferenceNames,
  trendCodesOf,
} from './domain/records/references.ts'
export { exactThing, thingOf } from './domain/records/thing.ts'
export {
  assertReadable,
  isReadable,
  upgradeRecord,
  versionOfKind,
} from './domain/records/upgrade.ts'
export { Scale, type ScaleSettings } from './domain/scale.ts'
export { scaleText } from './domain/scale-text.ts'
export { shorten } from './domain/shorten.ts'
export { type ShownRange, shownRangeOf } from './domain/shown-range.ts'
export type { StoredVariable } from './domain/variable.ts'
export {
  changeVariable,
  type DeviceVariables,
  type MergeOptions,
  mergeVariables,
} from './domain/variable-changes.ts'
export {
  offersWrite,
  variableKeysOf,
  variablesOf,
  visibleElements,
  withPresets,
  withVariables,
} from './elements/bindings.ts'
export { boundErrorsOf } from './elements/bounds.ts'
export { writtenText } from './elements/command.ts'
export { defaultGraphMinutes } from './elements/graph.ts'
export { countElements, elementRules, type KindedElement, withEveryList } from './elements/kinds.ts'
export * from './exports/access-internal.ts'
export * from './exports/console-internal.ts'
export * from './exports/files-internal.ts'
export * from './exports/foreach-internal.ts'
export * from './exports/git-internal.ts'
export * from './exports/lead-internal.ts'
export * from './exports/many-internal.ts'
export * from './exports/model-internal.ts'
export * from './exports/rename-internal.ts'
export { settingsLeftByExport } from './files/device-files.ts'
export type { ListedDevice } from './files/device-folder.ts'
export { placeJsonProblems, readJsonFile } from './files/json-file.ts'
export { fileSizeRule } from './files/text.ts'
export { isTypeName } from './importer/type-names.ts'
export {
  holdsBits,
  isOneBit,
  maxRegistersInRead,
  placeVariable,
  writeModbusAddress,
} from './protocols/modbus/address.ts'
export {
  connectionRule,
  defaultFraming,
  formatConnection,
  lineOfConnection,
} from './protocols/modbus/connection.ts'
export {
  connectionFields,
  connectionRows,
  connectionRowsUsedBy,
  defaultConnectionSettings,
  timingRows,
  timingRowsUsedBy,
} from './protocols/modbus/connection-settings.ts'
export {
  editedDevice,
  ordersRule,
  shownPolling,
  wordOrderOf,
} from './protocols/modbus/edits.ts'
export { placementWarnings } from './protocols/modbus/placement-warnings.ts'
export { isOutlandish, registersText } from './protocols/modbus/registers-text.ts'
export { describePolling } from './protocols/modbus/settings.ts'
export {
  type ModbusLine,
  type ModbusTarget,
  modbusTargetOf,
  type NetworkLine,
  type SerialLine,
} from './protocols/modbus/target.ts'
export {
  encodeOrdered,
  orderOfType,
  readOrdered,
  reorderBytes,
} from './protocols/ordered-bytes.ts'
export { type ProtocolName, peerOf, protocolOf } from './protocols/protocols.ts'
export { etalonOf } from './protocols/udp/etalon.ts'
export { boundErrors, boundWarnings } from './rules/bounds.ts'
export { deviceWarnings } from './rules/device-warnings.ts'
export { assertElements, describeElementProblem, isJsonObject } from './rules/elements.ts'
export { fieldErrors } from './rules/field-errors.ts'
export { hostRule, httpsHostOf, isComPort, serialPortRule } from './rules/network.ts'
export { parseRouteId } from './rules/projects.ts'
export {
  crossedLimitWarnings,
  settingWarnings,
  timeoutWarnings,
  variableWarnings,
} from './rules/setting-warnings.ts'
export { validateEditedSettings } from './rules/settings.ts'
export { untoldAlarms } from './rules/untold-alarms.ts'
export { validateWebhook, webhookSecretRule, webhookUrlRule } from './rules/webhooks.ts'
export { type Entry, templatesOf } from './sentences/catalogue.ts'
export * from './sentences/catalogues/index.ts'
export { formatCount, type Language, pluralOf } from './sentences/counts.ts'
export { toCzech } from './sentences/czech.ts'
export { type Sentence, sentenceKey, verbatim, withKey } from './sentences/keys.ts'
export { recognise } from './sentences/recognise.ts'
export { headerKey, keyedJson, sentenceHeader, wrapInKeys } from './sentences/transport.ts'
export { decodeWire, encodeWire, wireFormOf } from './wire/spelling.ts'
export { fromBase64 } from './wire/values.ts'
export { type Aftermath, aftermathOfRemoval } from './workflows/changes/device-removal.ts'
export {
  deviceSources,
  type Identificators,
  listDevices,
} from './workflows/changes/device-sources.ts'
export { differenceOf, shortenDifference } from './workflows/changes/difference.ts'
export { Draft } from './workflows/changes/draft.ts'
export { outcomeOf } from './workflows/changes/events.ts'
export { checkExpressions } from './workflows/changes/expression-problems.ts'
export { escapeFileName, unescapeFileName } from './workflows/changes/file-names.ts'
export { FolderZip } from './workflows/changes/folder-zip.ts'
export { historyAction } from './workflows/changes/history-action.ts'
export { unpackParcels } from './workflows/changes/parcels.ts'
export {
  consequenceHeadings,
  exactKindOf,
  formatFieldValue,
  heldBackWarning,
  kindName,
  recordKindNames,
  reservationWarning,
} from './workflows/changes/plan-text.ts'
export { alarmsAtStake, PolicyLosses } from './workflows/changes/policy-losses.ts'
export { type FolderPart, folderDepthOf, folderPartOf } from './workflows/changes/project-folder.ts'
export type { ProjectOutline } from './workflows/changes/record-store.ts'
export {
  type RecordSource,
  type RecordStore,
  scratchStore,
} from './workflows/changes/record-store.ts'
export {
  backgroundSource,
  displayReader,
  putSource,
  type Source,
} from './workflows/changes/sources.ts'
export { computedAmong, writtenVariables } from './workflows/changes/written-variables.ts'
export { nameMatcher, scopeMatcher } from './workflows/definitions/patterns.ts'
export { isSameValue } from './workflows/edits/merge.ts'
export { type Relabelling, relabellingWarnings } from './workflows/edits/relabelling.ts'
export { logSeries, nextLog } from './workflows/logs/files.ts'
export { logMatchFinder } from './workflows/logs/filter.ts'
export { failedPoll, parseLogLineHead } from './workflows/logs/line.ts'
export { type WatchdogState, watchdogStateOf } from './workflows/logs/watchdog.ts'
export { isOnlyAdmin, projectsWithOnlyAdmin } from './workflows/only-admin.ts'
