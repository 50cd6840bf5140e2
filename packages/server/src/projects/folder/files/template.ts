import type { OwnFiles } from './own-files.ts'

export const template: OwnFiles = { write: async () => {}, read: async () => {} }
