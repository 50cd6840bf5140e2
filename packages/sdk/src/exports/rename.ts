export type { RenameOutcome, RenameRequest } from '../contract/renames.ts'
