import type { StoredRefusal } from '../devices/refusals.ts'
import type { Sender } from '../devices/sender.ts'

/** Refusals of one topic that follow each other closely. */
export interface RefusalFacts {
  kind: 'refusals'
  last: StoredRefusal
  /** When the device was last heard before the last of them. */
  heardAt: number | null
  /** When those after that message began, and how many they are. */
  runFrom: number
  run: number
}

export type ControlKind = 'keySet' | 'keyRemoved' | 'reset' | 'inService'

/** What no other history keeps of a device. */
export type Facts =
  | RefusalFacts
  /** From one message to the next, which came after the timeout. Each has its sender. */
  | { kind: 'quiet'; before: Sender; after: Sender }
  | { kind: 'firstHeard'; sender: Sender }
  | { kind: 'layout'; etalon: number; previous: number }
  | { kind: 'command'; author: string; variable?: string; value?: string; outcome: string }
  | { kind: ControlKind; author: string }
  | { kind: 'outOfService'; author: string; reason: string }
  /** These are about a project, and no device of it. */
  | { kind: 'addressAllowed' | 'addressWithdrawn'; author: string; address: string }
  /** Until then it was recorded by a release that kept no gaps. */
  | { kind: 'upgraded' }
  /** Datagrams with an identificator that no device has. They belong to no project. */
  | { kind: 'strays'; identificator: number; address: string; sender: string }

/** Something that happened at a time, or lasted from it. */
export interface Note<Of extends Facts = Facts> {
  /** It tells notes of one moment apart. */
  topic: string
  time: number
  until: number
  count: number
  facts: Of
}

export type NoteOf<Kind extends Facts['kind']> = Note<Facts & { kind: Kind }>

export function noteAt<Of extends Facts>(time: number, facts: Of, until = time): Note<Of> {
  return { topic: facts.kind, time, until, count: 1, facts }
}

export function notesOf<Kind extends Facts['kind']>(
  notes: readonly Note[],
  ...kinds: Kind[]
): NoteOf<Kind>[] {
  const wanted: string[] = kinds
  return notes.filter((note): note is NoteOf<Kind> => wanted.includes(note.facts.kind))
}
