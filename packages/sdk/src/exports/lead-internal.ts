export type { Effect, Ripple } from '../workflows/changes/ripples.ts'
export { type FieldsEdit, saveFields } from '../workflows/edits/save-fields.ts'
