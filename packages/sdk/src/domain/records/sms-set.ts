import * as z from 'zod'
import { validateSmsSet } from '../../rules/projects.ts'
import { aboutChanges } from '../../sentences/catalogues/changes.ts'
import { flag, joined } from '../../wire/values.ts'
import { joinList } from '../lists.ts'
import type { ListedEntry } from './entry.ts'

/** A list of phone numbers. At most one of a project's sets is active. */
export interface SmsSetRecord {
  id: number
  phoneNumbers: string[]
  active: boolean
}

/** An SMS set as `project.json` has it. */
export interface ListedSmsSet {
  phoneNumbers: string[]
  active?: boolean
}

const activeFirst = ({ active }: ListedSmsSet): number => Number(!active)

export const smsSet: ListedEntry<SmsSetRecord, ListedSmsSet, 'smsSets'> = {
  upgrades: [],
  name: ({ phoneNumbers }) => phoneNumbers.join(';'),
  unique: { name: false, idOnServer: false },
  references: { refersTo: [] },
  difference: {
    fields: ({ phoneNumbers, active }) => ({ phoneNumbers, active }),
    nameField: 'phoneNumbers',
  },
  undo: { grantsAccess: () => false },
  files: {
    list: 'smsSets',
    schema: z.strictObject({ phoneNumbers: joined, active: flag.optional() }),
    errors: (set, isRepeated) => ({
      ...(set.active && isRepeated('active') && { active: aboutChanges.secondActiveSet() }),
      ...validateSmsSet(set),
    }),
    identify: ({ phoneNumbers, active }) => ({
      name: joinList(phoneNumbers),
      values: [phoneNumbers, active],
    }),
    // Sets with the same numbers are matched in their order, so both sides have the same one.
    rank: activeFirst,
    arrange: (sets) => sets.toSorted((a, b) => activeFirst(a) - activeFirst(b)),
    write: ({ phoneNumbers, active }) => ({ phoneNumbers, active }),
    read: async ({ phoneNumbers, active }, stored, { newId }) => ({
      id: stored?.id ?? (await newId()),
      phoneNumbers,
      active: active ?? stored?.active ?? false,
    }),
  },
}
