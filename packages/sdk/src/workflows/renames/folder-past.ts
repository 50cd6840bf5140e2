import type { StoredVariable } from '../../domain/variable.ts'

/** A record that has variables. */
export type OwnerKind = 'device' | 'template'

/** What the server knows of a project folder's past, and of the names that its records have had. */
export interface FolderPast {
  /** Whether anything in the project was ever renamed. */
  hasRenames: boolean
  /** Without a baseline the folder is simply right. */
  hasMet: boolean
  /** The shortnames that the folder last had for the stored devices, by their ids. */
  shortnames: ReadonlyMap<number, string>
  /** A record's variables as the folder last had them. */
  variablesOf(kind: OwnerKind, id: number): Promise<StoredVariable[] | undefined>
  earlierShortnames(id: number): Promise<string[]>
  /** A record's variables in its latest versions, the newest first. */
  earlierVariables(kind: OwnerKind, id: number): AsyncIterable<StoredVariable[]>
}
