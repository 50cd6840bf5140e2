export {
  type Clash,
  type EditSides,
  isSameValue,
  type Merge,
  mergeEdits,
} from '../workflows/edits/merge.ts'
export {
  type EditToSave,
  type MergedSave,
  type Saved,
  saveMerged,
} from '../workflows/edits/save-merged.ts'
