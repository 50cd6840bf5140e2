import { type Command, type CommandResult, isComputed, isVelinError, nameKey } from '@velin/sdk'
import {
  aboutAuditActions,
  aboutAuditDetails,
  aboutDevices,
  aboutPlant,
  aboutScales,
  errorOf,
  offersWrite,
  protocolOf,
  Scale,
  type Sentence,
  sentenceOf,
  verbatim,
  writtenText,
} from '@velin/sdk/internal'
import type { Actor } from '../../accounts/actor.ts'
import { amendAudit, audit } from '../../accounts/audit.ts'
import { shownDisplay, shownDisplays, type View } from '../../projects/displays/runner-view.ts'
import type { Scope } from '../scope.ts'
import { sendAndNote } from './command-note.ts'
import { commandLife, newStamp } from './command-stamp.ts'
import { targetOf } from './commands.ts'

type Operating = Scope & View & { caller: Actor }

/** `value` is what is written. A fixed button stands for its nearest step, but no range grows. */
async function assertOffered(view: View, asked: Command, value: Command['value']): Promise<void> {
  const { variable } = asked
  const isIt = (name?: string): boolean => nameKey(name ?? '') === nameKey(variable)
  const bound = (await view.project.digests('display')).filter(({ digest }) => digest.some(isIt))
  for (const { id } of await shownDisplays(view)) {
    if (!bound.some((display) => display.id === id)) continue
    const { elements } = await shownDisplay(view, id)
    if (offersWrite(elements, { variable, value })) return
    const buttons = elements.command?.map((element) => ({ ...element, min: undefined }))
    if (offersWrite({ command: buttons }, asked)) return
  }
  throw errorOf('forbidden', aboutPlant.notOffered({ value: writtenText(value), variable }))
}

/** Says what a command does, for the audit trail of a project with that name. */
type Wording = (project: string) => Sentence

/** The entry is written before the command goes out, so not even a crash leaves one unrecorded. */
async function audited(
  { storage, project, caller }: Operating,
  subject: string,
  wording: Wording,
  send: () => Promise<CommandResult>,
): Promise<CommandResult> {
  const command = wording((await project.fields()).name)
  const id = await audit(storage.system, caller, aboutAuditActions.command(), subject, command)
  // The user must learn what the device did, even if the trail cannot take it any more.
  const conclude = (detail: Sentence) => amendAudit(storage.system, id, detail).catch(() => {})
  try {
    const result = await send()
    await conclude(
      result.unclear
        ? aboutAuditDetails.unclear({ command, cause: verbatim(result.message) })
        : aboutAuditDetails[result.outcome]({ command }),
    )
    return result
  } catch (error) {
    await conclude(aboutAuditDetails.notSent({ command, cause: sentenceOf(error) }))
    throw error
  }
}

/** The last command to each subject under each stamp. */
const recent = new Map<string, { what: string; result: Promise<CommandResult> }>()

/**
 * A browser repeats a request by itself when its connection is reset, so the same stamped command
 * gets the first one's result. Start, Stop and Start under one stamp are still three commands. One
 * with no stamp has its age counted from now.
 */
function sendOnce(
  context: Operating,
  stamp: string | undefined,
  subject: string,
  wording: Wording,
  send: (stamp: string) => Promise<CommandResult>,
): Promise<CommandResult> {
  const since = stamp ?? newStamp(context.settings.instance)
  const begin = (): Promise<CommandResult> => audited(context, subject, wording, () => send(since))
  if (stamp === undefined) return begin()
  const key = JSON.stringify([context.caller.id, context.project.id, stamp, nameKey(subject)])
  const what = wording('')
  const earlier = recent.get(key)
  if (earlier?.what === what) return earlier.result
  const result = begin()
  recent.set(key, { what, result })
  // Well past the stamp's life, so that a late repeat is not told that nothing was sent.
  setTimeout(() => recent.delete(key), 12 * commandLife).unref()
  return result
}

/** What is to be written. A variable that is not there is left to the command, which is audited. */
async function valueToWrite(view: View, command: Command): Promise<Command['value']> {
  const { nearest, value } = command
  if (!nearest || typeof value !== 'number') return value
  try {
    const { variable } = await targetOf(view.project, command.variable)
    return new Scale(variable).nearest(value, variable.type) ?? value
  } catch (error) {
    if (isVelinError(error, 'not-found')) return value
    throw error
  }
}

export async function writeValue(context: Operating, command: Command): Promise<CommandResult> {
  const { stamp, variable } = command
  const value = await valueToWrite(context, command)
  const wording: Wording = (project) =>
    aboutAuditDetails.write({ project, value: writtenText(value) })
  return sendOnce(context, stamp, variable, wording, async (since) => {
    await assertOffered(context, command, value)
    return sendAndNote(context, { variable, value, stamp: since })
  })
}

/** What a page needs to check a value before it is sent. */
export async function commandTarget(
  { project, visibility }: View,
  name: string,
): Promise<{ type: string; notAvailable?: string[] } & Scale['settings']> {
  if (!visibility.variable(name)) throw errorOf('not-found', aboutDevices.noVariable({ name }))
  const { variable } = await targetOf(project, name)
  if (isComputed(variable)) {
    throw errorOf('invalid', aboutScales.computedIsReadOnly({ variable: name }))
  }
  const { type, notAvailable } = variable
  return { type, ...new Scale(variable).settings, notAvailable }
}

/** The shortnames of the user's stations that can be told to save to flash. */
export async function flashDevices({ project, visibility }: View): Promise<string[]> {
  return (await project.list('device'))
    .filter((device) => protocolOf(device).savesToFlash(device))
    .map(({ shortname }) => shortname)
    .filter(visibility.station)
}

export function saveToFlash(
  context: Operating,
  { device, stamp }: { device: string; stamp?: string },
): Promise<CommandResult> {
  const wording: Wording = (project) => aboutAuditDetails.saveToFlash({ project })
  return sendOnce(context, stamp, device, wording, async (since) => {
    if (!(await flashDevices(context)).some((name) => nameKey(name) === nameKey(device))) {
      throw errorOf('forbidden', aboutPlant.notYourFlashStation({ name: device }))
    }
    return sendAndNote(context, { saveToFlash: device, stamp: since })
  })
}
