export { differenceOf, shortenDifference } from './difference.ts'
export { Draft } from './draft.ts'
export {
  type ChangeEvent,
  type ChangeOptions,
  type ChangeOutcome,
  type DeviceUploadOptions,
  outcomeOf,
} from './events.ts'
export { escapeFileName, unescapeFileName } from './file-names.ts'
export { FolderZip } from './folder-zip.ts'
export { historyAction } from './history-action.ts'
export { unpackParcels } from './parcels.ts'
export {
  consequenceHeadings,
  formatFieldValue,
  heldBackWarning,
  isGrave,
  kindName,
  needsConfirmation,
  recordKindNames,
  reservationWarning,
} from './plan-text.ts'
export { type ProjectFile, readProjectFile, writeProjectFile } from './project-file.ts'
export {
  type ApplyOptions,
  applyFolder,
  exportFolder,
  type FolderPart,
  folderDepthOf,
  folderPartOf,
  unpackFolder,
} from './project-folder.ts'
export { type RecordSource, type RecordStore, scratchStore } from './record-store.ts'
export {
  backgroundSource,
  deviceSources,
  displayReader,
  type Identificators,
  type ListedDevice,
  listDevices,
  putSource,
  type Source,
} from './sources.ts'
export {
  type DisplayUploadOptions,
  type NearbyImage,
  uploadDevices,
  uploadDisplays,
} from './upload.ts'
export { UploadInterruptedError } from './upload-interrupted.ts'
