import { catalogue } from '../catalogue.ts'

/** What a project's history calls its changes, and why one cannot be undone. */
export const aboutHistory = catalogue('history', {})
