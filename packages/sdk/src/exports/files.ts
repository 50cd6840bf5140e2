export type { ExportOptions } from '../workflows/changes/project-folder.ts'
export { type FolderCheck, validateFolder } from '../workflows/changes/validate-folder.ts'
