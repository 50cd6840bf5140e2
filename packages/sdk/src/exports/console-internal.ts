export { aboutPlanGroups } from '../sentences/catalogues/plan-groups.ts'
export { briefNames } from '../workflows/changes/groups/brief-names.ts'
export {
  type DifferenceGroup,
  type GroupedDifference,
  groupDifferences,
  isGroup,
  type SharedLine,
} from '../workflows/changes/groups/differences.ts'
export {
  type ConsequenceGroup,
  consequenceText,
  groupConsequences,
  groupPlanWarnings,
  groupServerChanges,
  type ServerChangeGroup,
} from '../workflows/changes/groups/notes.ts'
export {
  consequenceGroupText,
  countedKind,
  fieldLabel,
  lineNotes,
  namesText,
  outlineOfGroup,
} from '../workflows/changes/groups/wording.ts'
