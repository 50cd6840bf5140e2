import type { FiledEntry } from './entry.ts'

/** A background image. Its bytes are kept apart, under their hash. */
export interface BackgroundRecord {
  id: number
  /** The file's name, after its subfolder and a `/` if it has one. */
  name: string
  /** SHA-256 of the bytes, in hex. */
  hash: string
  size: number
}

export const background: FiledEntry<BackgroundRecord> = {
  upgrades: [],
  name: ({ name }) => name,
  unique: { name: true, idOnServer: false },
  references: { refersTo: [] },
  difference: {
    fields: ({ name, size, hash }) => ({ name, size, hash: hash.slice(0, 16) }),
    nameField: 'name',
  },
  undo: { grantsAccess: () => false },
  files: { top: 'backgrounds', depth: 2, holds: (path) => /\.jpe?g$/i.test(path) },
}
