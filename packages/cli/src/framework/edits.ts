import { type FieldsEdit, isSameValue, messages, saveFields } from '@velin/sdk/internal'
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
export interface Edit<Thing> extends FieldsEdit<Thing> {
  ifVersion?: string
  message: string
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
  await (ifVersion === undefined ? saveFields(edit) : save(edited))
  await output.done(message, output.isJson ? await read() : undefined)
}
