export { findDevice, findDisplay, findProject, openProject } from '../workflows/by-name.ts'
export type { ChangeStatus } from '../workflows/changes/events.ts'
export { editDevice, editDisplay, editProject } from '../workflows/edits/some-fields.ts'
