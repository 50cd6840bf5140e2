import { type Saved, saveMerged, VelinError } from '@velin/sdk'
import { isSameValue, messages } from '@velin/sdk/internal'
import type { Context } from './context.ts'
import { CommandError, UsageError } from './exit.ts'

/** The fields that were given. */
export function given<Fields extends object>(fields: Fields): Partial<Fields> {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined)
  return Object.fromEntries(entries) as Partial<Fields>
}

/** The fields that were given, of which there must be at least one. */
export function requireChanges<Fields extends object>(fields: Fields): Partial<Fields> {
  const changes = given(fields)
  if (Object.keys(changes).length > 0) return changes
  throw new UsageError('No change is given.', 'add --help to see what can be changed')
}

export const versionOption = {
  ifVersion: {
    value: 'VERSION',
    description: 'Refuse unless it still has this version, as --json showed it',
  },
}

interface Versioned {
  version?: string
}

/** One thing as it was read, and what is to change in it. */
export interface Edit<Thing> {
  current: Thing
  changes: Partial<NoInfer<Thing>>
  ifVersion?: string
  /** Gets the whole edited thing, with the version that the server must still have. */
  save(edited: Thing): Promise<unknown>
  /** Reads it again, for a merge and for `--json`. */
  read(): Promise<Thing>
  message: string
}

function clashOver(fields: string[]): VelinError {
  const names = [...new Set(fields)].join(', ')
  return new VelinError('stale', `Someone has just changed the same thing: ${names}.`)
}

/** Saves the changes over whatever someone else has saved in between to other fields. */
async function saveOverOthers<Thing extends Versioned>(edit: Edit<Thing>): Promise<void> {
  const { current, changes, save, read } = edit
  const savedOf = (values: Thing): Saved<Thing> => ({ values, version: values.version })
  const outcome = await saveMerged({
    base: savedOf(current),
    mine: { ...current, ...changes },
    read: () => read().then(savedOf),
    save(merged) {
      // A command names a field's whole value, so a list that gained a member is not what it asked.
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

/**
 * Saves an edit, unless it changes nothing. It fails if someone else has changed the same field in
 * between, and with `ifVersion` if they have changed anything.
 */
export async function saveEdit<Thing extends Versioned>(
  context: Context,
  edit: Edit<Thing>,
): Promise<void> {
  const { output } = context
  const { current, changes, ifVersion, save, read, message } = edit
  if (ifVersion !== undefined) {
    await context.require('versions', 'check a version')
    if (current.version === undefined) {
      throw new CommandError('This server keeps no version of it, so it cannot check one.')
    }
  }
  const edited = { ...current, ...changes, ...given({ version: ifVersion }) }
  if (isSameValue(edited, current)) return output.done(messages.noChanges, current)
  await (ifVersion === undefined ? saveOverOthers(edit) : save(edited))
  await output.done(message, output.isJson ? await read() : undefined)
}
