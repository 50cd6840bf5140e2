export { importTags } from './import-tags.ts'
export type { Sheet } from './sheet.ts'
export * from './tag-import.ts'
export { openTagList, type TagList } from './tag-list.ts'
