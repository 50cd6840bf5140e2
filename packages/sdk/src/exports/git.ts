export type { FolderSource } from '../wire/changes.ts'
