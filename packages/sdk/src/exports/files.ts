export type { ExportOptions } from '../workflows/changes/project-folder.ts'
