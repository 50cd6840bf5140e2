import { catalogue } from '../catalogue.ts'

/** Changes of a project, their plans and uploads, and backups. */
export const aboutChanges = catalogue('changes', {})
