export { validateApply } from '../rules/sources.ts'
export { mergeRecords } from '../workflows/edits/merge-records.ts'
