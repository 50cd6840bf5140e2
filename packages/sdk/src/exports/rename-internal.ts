export { reinstanceAcrossRenames } from '../domain/renames/instances.ts'
export { partsOf } from '../domain/renames/name-map.ts'
export { dueRenames } from '../domain/renames/rows.ts'
export {
  pairVariables,
  type Rename,
  renamesBetween,
  sentName,
} from '../domain/variable-identity.ts'
export { newShortnameRule, newVariableNameRule } from '../rules/new-names.ts'
export { aboutRenames } from '../sentences/catalogues/renames.ts'
export { declareRenames, RenameSet, renamesIn } from '../workflows/renames/declare.ts'
export { assertSentOnce } from '../workflows/renames/draft-renames.ts'
export type { FolderPast, OwnerKind } from '../workflows/renames/folder-past.ts'
export { declareFileRenames } from '../workflows/renames/from-files.ts'
export { requestedRenames } from '../workflows/renames/requested.ts'
export { declareTemplateRenames } from '../workflows/renames/template-edit.ts'
