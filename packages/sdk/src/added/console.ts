export { isOnlyAdmin, projectsWithOnlyAdmin } from '../workflows/only-admin.ts'
