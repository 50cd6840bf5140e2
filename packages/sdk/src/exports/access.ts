export { readUserTable } from '../files/user-table.ts'
export type { MemberEdit } from '../wire/projects.ts'
export type { ImportedUser, UserImport } from '../wire/user-import.ts'
