import { errorOf, type VelinError } from '../../domain/errors.ts'
import { aboutClient } from '../../sentences/catalogues/client.ts'
import { isSameValue } from './merge.ts'
import { type Saved, saveMerged } from './save-merged.ts'

/** One thing as it was read, and the fields that are to change in it. */
export interface FieldsEdit<Thing> {
  current: Thing
  changes: Partial<NoInfer<Thing>>
  /** Gets the whole edited thing, with the version that the server must still have. */
  save(edited: Thing): Promise<unknown>
  read(): Promise<Thing>
}

function clashOver(fields: string[]): VelinError {
  return errorOf('stale', aboutClient.sameFields({ fields: [...new Set(fields)].join(', ') }))
}

/** Saves the changes over whatever someone else has saved in between to other fields. */
export async function saveFields<Thing extends { version?: string }>(
  edit: FieldsEdit<Thing>,
): Promise<void> {
  const { current, changes, save, read } = edit
  const savedOf = (values: Thing): Saved<Thing> => ({ values, version: values.version })
  const outcome = await saveMerged({
    base: savedOf(current),
    mine: { ...current, ...changes },
    read: () => read().then(savedOf),
    save(merged) {
      // The caller names a field's whole value, so a list that gained a member is not what it asked.
      const values = new Map(Object.entries(merged))
      const others = Object.entries(changes).filter(
        ([field, value]) => !isSameValue(value, values.get(field)),
      )
      if (others.length > 0) throw clashOver(others.map(([field]) => field))
      return save(merged)
    },
  })
  if (!outcome.isSaved) throw clashOver(outcome.clashes.map(({ path }) => path.join('.')))
}
