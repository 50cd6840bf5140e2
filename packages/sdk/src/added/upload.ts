export { shorten } from '../domain/shorten.ts'
export { boundErrors, bounds, boundWarnings, elementBoundErrors } from '../rules/bounds.ts'
export type { FilesOutcome } from '../wire/changes.ts'
export {
  type FilesPreview,
  type NewDeviceFiles,
  previewNewFiles,
  storeNewFiles,
} from '../workflows/changes/new-files.ts'
