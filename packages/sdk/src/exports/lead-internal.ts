export { type OwnTelling, ownRecipientsOf } from '../domain/duty/own-recipients.ts'
export { coversPriority } from '../domain/duty/policy.ts'
export type { Effect, Ripple } from '../workflows/changes/ripples.ts'
export { type FieldsEdit, saveFields } from '../workflows/edits/save-fields.ts'
