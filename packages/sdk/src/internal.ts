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
export { tidy } from './domain/digits.ts'
export { compareDisplays } from './domain/display.ts'
export { displaysBehind, levelsOf } from './domain/display-map.ts'
export { chatter, endsInChatter } from './domain/duty/chatter.ts'
export { formatDelay, parseDelay } from './domain/duty/delay.ts'
export {
  type Comparison,
  comparisons,
  type EarlierPeriod,
  earlierPeriod,
} from './domain/duty/earlier-period.ts'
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
  timeZoneNamed,
} from './domain/duty/locale.ts'
export { type OwnTelling, ownRecipientsOf } from './domain/duty/own-recipients.ts'
export { coversPriority } from './domain/duty/policy.ts'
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
export { UtcOffsets } from './domain/duty/utc-offsets.ts'
export {
  formatWallTime,
  momentOf,
  parseWallTime,
  utcOffsetAt,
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
export { fullOperandOf, withoutPlaceholders } from './domain/expressions/mentions.ts'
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
export { conditionKeys } from './domain/fields/condition-keys.ts'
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
export { isJsonObject, nestsDeeperThan, parseJson } from './domain/json.ts'
export { joinList, splitList } from './domain/lists.ts'
export { memberVisibility, type Station, selectedStations } from './domain/member-access.ts'
export { selectorFaults, selectorWarnings } from './domain/member-warnings.ts'
export { fillMessage, messages } from './domain/messages.ts'
export { byNameKey, searchKey } from './domain/names.ts'
export { notAvailableTest, rawValuesOfEntry } from './domain/not-available.ts'
export {
  type AlarmCounts,
  type AlarmGroup,
  countAlarms,
  countDevices,
  countMessages,
  type DeviceCounts,
  type JudgedDevice,
  judgeOverview,
  type MessageCounts,
  overviewLimits,
  type ProjectFacts,
} from './domain/overview.ts'
export { randomPassword } from './domain/password.ts'
export {
  alarmLevels,
  deviceAlarmPriority,
  priorityAt,
  rankOfPriority,
  usualPriority,
} from './domain/priority.ts'
export { statusWords } from './domain/project.ts'
export { integerRange, isText } from './domain/raw-value.ts'
export type { DeviceFacts, DeviceRecord } from './domain/records/device.ts'
export type { DisplayFacts, DisplayRecord } from './domain/records/display.ts'
export type { ListReading, Stages } from './domain/records/entry.ts'
export { sameJson, variableChanges } from './domain/records/field-changes.ts'
export { type GroupRecord, wholeGroup } from './domain/records/group.ts'
export { followsPattern, type Instance, withInstance } from './domain/records/instance.ts'
export type { RecordKind } from './domain/records/kind-names.ts'
export { recordKinds } from './domain/records/kind-names.ts'
export type { MemberRecord } from './domain/records/member.ts'
export { withAccess } from './domain/records/member.ts'
export { type PatternFields, patternName } from './domain/records/patterns.ts'
export { type PolicyRecord, wholePolicy } from './domain/records/policy.ts'
export type { ListedPreset, PresetRecord } from './domain/records/preset.ts'
export type { ProjectRecord } from './domain/records/project.ts'
export { withLocale, withRetention } from './domain/records/project.ts'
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
  extraConfByName,
  learnTrends,
  type ReferenceNames,
  trendCodesOf,
} from './domain/records/references.ts'
export type { TemplateRecord } from './domain/records/template.ts'
export { exactThing, thingOf } from './domain/records/thing.ts'
export {
  assertReadable,
  isReadable,
  upgradeRecord,
  versionOfKind,
} from './domain/records/upgrade.ts'
export { reinstanceAcrossRenames } from './domain/renames/instances.ts'
export { partsOf } from './domain/renames/name-map.ts'
export { dueRenames } from './domain/renames/rows.ts'
export * from './domain/retention.ts'
export { Scale, type ScaleSettings } from './domain/scale.ts'
export { scaleText } from './domain/scale-text.ts'
export { shorten } from './domain/shorten.ts'
export { type ShownRange, shownRangeOf } from './domain/shown-range.ts'
export {
  displayFor,
  generalDisplay,
  type InstanceKind,
  instanceKinds,
  instanceName,
  isPatternKind,
  type PatternKind,
  patternKinds,
} from './domain/templates/each.ts'
export { textsWithBraces } from './domain/templates/each-texts.ts'
export { extractVariables } from './domain/templates/extract.ts'
export { instanceFaults, templateVariableFaults } from './domain/templates/faults.ts'
export { filledVariables } from './domain/templates/filled.ts'
export {
  detached,
  instantiate,
  reinstance,
  strayOverrides,
  withEditedFields,
  withLastingAnchors,
} from './domain/templates/instantiate.ts'
export {
  overrideLines,
  overridesWarning,
  withoutOverrides,
} from './domain/templates/override-lines.ts'
export { fieldsOf, type Override, overridesOf, propertyOf } from './domain/templates/overrides.ts'
export {
  fillExpression,
  fillPlaceholders,
  fillsAlike,
  type Naming,
  placeholderFaults,
  sampleNaming,
} from './domain/templates/placeholders.ts'
export { renamedOverrides, revertOverrides } from './domain/templates/revert.ts'
export type { StoredVariable } from './domain/variable.ts'
export {
  changeVariable,
  type DeviceVariables,
  type MergeOptions,
  mergeVariables,
} from './domain/variable-changes.ts'
export {
  pairVariables,
  type Rename,
  renamesBetween,
  sentName,
} from './domain/variable-identity.ts'
export {
  offersWrite,
  ownVariablesOf,
  presetsOfDisplay,
  variableKeysOf,
  variablesOf,
  withPresets,
  withVariables,
} from './elements/bindings.ts'
export { boundErrorsOf } from './elements/bounds.ts'
export { writtenText } from './elements/command.ts'
export {
  itemDifference,
  knownAs,
} from './elements/difference.ts'
export type { BaseElement, ColourRule } from './elements/element.ts'
export {
  type End,
  type EndName,
  endNames,
  mostThickness,
  type Side,
  sides,
  usualThickness,
} from './elements/ends.ts'
export {
  expressionsOf,
  keysThatBind,
  withExpressions,
  withheldExpression,
} from './elements/expressions.ts'
export { type Box, boxOf, type Point, type Size } from './elements/geometry.ts'
export { defaultGraphMinutes } from './elements/graph.ts'
export { newElementId } from './elements/ids.ts'
export { type Item, itemOf, patchItem } from './elements/item.ts'
export { elementsOf, itemsOf, otherKeysOf } from './elements/items.ts'
export {
  countElements,
  type ElementOf,
  elementRules,
  type ItemKind,
  isLaterKind,
  itemKinds,
  type KindedElement,
  listOf,
  withEveryList,
} from './elements/kinds.ts'
export { linkOf, linksOfDisplay } from './elements/links.ts'
export type { Stacked } from './elements/pairing.ts'
export { withRoutes } from './elements/route.ts'
export { freedEnd, withEndsFreed } from './elements/routing/detach.ts'
export { type EndedItem, hasEnds } from './elements/routing/ended-item.ts'
export { isJoint } from './elements/routing/item-route.ts'
export {
  cornersOf,
  distance,
  nearestSpot,
  outwards,
  segmentsOf,
  spotAlong,
} from './elements/routing/paths.ts'
export { clearance } from './elements/routing/right-angles.ts'
export {
  pointOf,
  pointOnSide,
  portsOf,
  symbolFactsOf,
  turnedSides,
} from './elements/routing/terminals.ts'
export { sparklineMinutes } from './elements/sparkline.ts'
export type { SymbolElement } from './elements/symbol.ts'
export {
  isSymbolName,
  type SymbolFamily,
  type SymbolName,
  symbolFamilies,
  symbolNames,
  symbolTable,
} from './elements/symbol-table.ts'
export { visibleElements } from './elements/visible.ts'
export { readNumber } from './files/cells.ts'
export {
  cellText,
  delimiters,
  encodeLines,
  lineEnd,
  type Row as CsvRow,
  splitRows,
} from './files/csv.ts'
export {
  type CsvColumns,
  csvTable,
  type EuropeanForm,
  localTimeText,
  offsetText,
  type TableCell,
} from './files/csv-table.ts'
export { comextColumns, settingsLeftByExport } from './files/device-files.ts'
export type { ListedDevice } from './files/device-folder.ts'
export { namesTemplates } from './files/device-list.ts'
export { unreadableExpressions } from './files/display-values.ts'
export {
  environmentFile,
  environmentOfPath,
  environmentPath,
  environmentsIn,
  isFileOfEnvironment,
} from './files/environment.ts'
export { readNewFiles } from './files/instance-file.ts'
export { placeJsonProblems, readJsonFile } from './files/json-file.ts'
export { differsByOneLetter } from './files/near-words.ts'
export { writeOverrideFile } from './files/override-file.ts'
export { mayNamePattern, patternKeyFaults } from './files/pattern-keys.ts'
export { readTemplateFiles } from './files/template-files.ts'
export { fileSizeRule, isZip, quote, shownEncoding } from './files/text.ts'
export { isCompanion, uploadPartsOf } from './files/upload-parts.ts'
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
export { assertElements, describeElementProblem } from './rules/elements.ts'
export { fieldErrors } from './rules/field-errors.ts'
export { asksForMembership, usersInImport, validateImportedUser } from './rules/imported-users.ts'
export { hostRule, httpsHostOf, isComPort, serialPortRule } from './rules/network.ts'
export { baseNameRule, newVariableNameRule } from './rules/new-names.ts'
export { parseRouteId, validateAccess } from './rules/projects.ts'
export { validateRetention } from './rules/retention.ts'
export {
  crossedLimitWarnings,
  settingWarnings,
  timeoutWarnings,
  variableWarnings,
} from './rules/setting-warnings.ts'
export { validateEditedSettings } from './rules/settings.ts'
export { validateApply } from './rules/sources.ts'
export { checkTemplateVariables } from './rules/templates.ts'
export { untoldAlarms } from './rules/untold-alarms.ts'
export { validateWebhook, webhookSecretRule, webhookUrlRule } from './rules/webhooks.ts'
export { type Entry, templatesOf } from './sentences/catalogue.ts'
export { aboutChoices } from './sentences/catalogues/choices.ts'
export { aboutEnvironments } from './sentences/catalogues/environments.ts'
export * from './sentences/catalogues/index.ts'
export { aboutPlanGroups } from './sentences/catalogues/plan-groups.ts'
export { aboutRenames } from './sentences/catalogues/renames.ts'
export { formatCount, type Language, pluralOf } from './sentences/counts.ts'
export { toCzech } from './sentences/czech.ts'
export { type Sentence, sentenceKey, verbatim, withKey } from './sentences/keys.ts'
export { recognise } from './sentences/recognise.ts'
export { headerKey, keyedJson, sentenceHeader, wrapInKeys } from './sentences/transport.ts'
export { featureOfChoice } from './wire/choice.ts'
export { type LogStatsProgress, mostLogGroups } from './wire/log-stats.ts'
export { mostFormer, type NameKind } from './wire/names.ts'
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
export {
  type DutyFault,
  type DutyKind,
  type DutyRecords,
  dutyFaults,
  dutyKinds,
  placeDutyFault,
} from './workflows/changes/duty-faults.ts'
export { outcomeOf } from './workflows/changes/events.ts'
export { orphanedEnvironments } from './workflows/changes/export-environment.ts'
export { checkExpressions } from './workflows/changes/expression-problems.ts'
export { fieldValueText, levelText } from './workflows/changes/field-words.ts'
export { escapeFileName, unescapeFileName } from './workflows/changes/file-names.ts'
export { FolderZip } from './workflows/changes/folder-zip.ts'
export { briefNames } from './workflows/changes/groups/brief-names.ts'
export {
  type DifferenceGroup,
  type GroupedDifference,
  groupDifferences,
  isGroup,
  type SharedLine,
} from './workflows/changes/groups/differences.ts'
export {
  type ConsequenceGroup,
  consequenceText,
  groupConsequences,
  groupPlanWarnings,
  groupServerChanges,
  type ServerChangeGroup,
} from './workflows/changes/groups/notes.ts'
export {
  consequenceGroupText,
  countedKind,
  fieldLabel,
  lineNotes,
  namesText,
  outlineOfGroup,
} from './workflows/changes/groups/wording.ts'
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
export type { Effect, Ripple } from './workflows/changes/ripples.ts'
export {
  backgroundSource,
  displayReader,
  putSource,
  type Source,
} from './workflows/changes/sources.ts'
export { listTemplates, templateSources } from './workflows/changes/template-sources.ts'
export { trendFinder } from './workflows/changes/trend-finder.ts'
export { computedAmong, writtenVariables } from './workflows/changes/written-variables.ts'
export {
  anyNameMatcher,
  mayMatchIn,
  nameMatcher,
  scopeMatcher,
} from './workflows/definitions/patterns.ts'
export { withEndsRenamed } from './workflows/edits/elements/align.ts'
export { frameOf } from './workflows/edits/elements/merge-elements.ts'
export {
  type Choose,
  type ElementClash,
  mergeStacks,
} from './workflows/edits/elements/merge-stacks.ts'
export { isSameValue } from './workflows/edits/merge.ts'
export { mergeRecords } from './workflows/edits/merge-records.ts'
export { type Relabelling, relabellingWarnings } from './workflows/edits/relabelling.ts'
export { type FieldsEdit, saveFields } from './workflows/edits/save-fields.ts'
export { isGzip, PartlyRefusedError } from './workflows/import-trends.ts'
export {
  areApart,
  ContextPicker,
  hasContext,
  type LogContext,
  mostContextLines,
} from './workflows/logs/context.ts'
export { logSeries, nextLog } from './workflows/logs/files.ts'
export { logMatchFinder } from './workflows/logs/filter.ts'
export { failedPoll, logLevels, parseLogLineHead } from './workflows/logs/line.ts'
export { checkLogNames, noSuchLogDevice } from './workflows/logs/names.ts'
export {
  type FoundLogTime,
  findLogTime,
  readsEarlierFiles,
  searchSeries,
} from './workflows/logs/series.ts'
export {
  codesRemarking,
  dependsOnZone,
  logLineShower,
  shownLogLine,
  timeInWord,
} from './workflows/logs/shown.ts'
export type { LogCounts } from './workflows/logs/stats-counts.ts'
export { type CountedLog, type LogsRead, LogTally } from './workflows/logs/stats-tally.ts'
export { roundSteps, startOfStretch } from './workflows/logs/stats-times.ts'
export { deviceMatcher, type EarlierName, type LogScope } from './workflows/logs/subject.ts'
export { type WatchdogState, watchdogStateOf } from './workflows/logs/watchdog.ts'
export { valueElement } from './workflows/make-display/fitting.ts'
export { isNameTaken, withNames } from './workflows/make-display/make-display.ts'
export { isFault } from './workflows/make-display/meaning.ts'
export { chooseFrom, isPattern, matchName } from './workflows/many/choose.ts'
export { findName } from './workflows/many/find-name.ts'
export { meantAmong, meantInPlant, withNearest } from './workflows/many/meant.ts'
export { closestName } from './workflows/many/nearest.ts'
export { choiceMatcher } from './workflows/many/subjects.ts'
export { matchesAnything } from './workflows/many/unmatched.ts'
export { isOnlyAdmin, projectsWithOnlyAdmin } from './workflows/only-admin.ts'
export { ownProjects } from './workflows/overview/across-projects.ts'
export { newestAlarmsFirst } from './workflows/overview/follow-all-alarms.ts'
export { assertKeepsPatterns } from './workflows/patterns/older-servers.ts'
export {
  devicesFor,
  type InstancePlace,
  insteadOfById,
  placesOf,
  tieOf,
} from './workflows/patterns/places.ts'
export { Seating } from './workflows/patterns/seating.ts'
export {
  type DisplayFiles,
  displayPatternSource,
  type PatternSource,
  presetPatternSource,
  presetPatternSources,
  presetPlaces,
  type Refuse,
  sortDisplayFiles,
} from './workflows/patterns/sources.ts'
export { madeFor, putDisplayFiles, putPattern } from './workflows/patterns/upload.ts'
export { declareRenames, RenameSet, renamesIn } from './workflows/renames/declare.ts'
export { assertSentOnce } from './workflows/renames/draft-renames.ts'
export type { FolderPast, OwnerKind } from './workflows/renames/folder-past.ts'
export { declareFileRenames } from './workflows/renames/from-files.ts'
export { fewNames } from './workflows/renames/lookalikes.ts'
export type { Renaming } from './workflows/renames/renaming.ts'
export { requestedRenames } from './workflows/renames/requested.ts'
export { declareTemplateRenames } from './workflows/renames/template-edit.ts'
export {
  inSearchOrder,
  mostVariablesFound,
  variableMatcher,
  wordsOfSearch,
} from './workflows/search-variables.ts'
export { refuseFaults } from './workflows/templates/draft-templates.ts'
export { entryText, isAbnormal } from './workflows/why/entry-text.ts'
export {
  diagnosisHeadline,
  findingText,
  isTrouble,
  type TimeWording,
} from './workflows/why/finding-text.ts'
export { mendCommand, mendText, referenceTo, shellWord } from './workflows/why/mends.ts'
