export {
  pairVariables,
  type Rename,
  renamesBetween,
  sentName,
} from '../domain/variable-identity.ts'
export { aboutRenames } from '../sentences/catalogues/renames.ts'
export { declareRenames, RenameSet, renamesIn } from '../workflows/renames/declare.ts'
export { assertSentOnce } from '../workflows/renames/draft-renames.ts'
export { newShortnameRule, requestedRenames } from '../workflows/renames/requested.ts'
