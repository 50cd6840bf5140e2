import { type Command, type CommandResult, messageOf, nameKey, VelinError } from '@velin/sdk'
import {
  offersWrite,
  protocolOf,
  Scale,
  type ScaleSettings,
  writtenText,
} from '@velin/sdk/internal'
import type { Actor } from '../../accounts/actor.ts'
import { audit } from '../../accounts/audit.ts'
import { shownDisplay, shownDisplays, type View } from '../../projects/displays/runner-view.ts'
import type { Scope } from '../scope.ts'
import { commandLife, newStamp } from './command-stamp.ts'
import { sendCommand, targetOf } from './commands.ts'

type Operating = Scope & View & { caller: Actor }

async function assertOffered(view: View, { variable, value }: Command): Promise<void> {
  const isIt = (name?: string): boolean => nameKey(name ?? '') === nameKey(variable)
  const bound = (await view.project.digests('display')).filter(({ digest }) => digest.some(isIt))
  for (const { id } of await shownDisplays(view)) {
    if (!bound.some((display) => display.id === id)) continue
    if (offersWrite((await shownDisplay(view, id)).elements, { variable, value })) return
  }
  const message = `No command on your displays offers to write ${writtenText(value)} to ${variable}.`
  throw new VelinError('forbidden', message)
}

/** The entry is written before the command goes out, so not even a crash leaves one unrecorded. */
async function audited(
  { storage, project, caller }: Operating,
  subject: string,
  what: string,
  send: () => Promise<CommandResult>,
): Promise<CommandResult> {
  const detail = `${(await project.fields()).name}: ${what}`
  const id = await audit(storage.system, caller, 'Command', subject, detail)
  const conclude = (outcome: string): Promise<unknown> =>
    storage.system
      .updateTable('audit')
      .set({ detail: `${detail}: ${outcome}` })
      .where('id', '=', id)
      .execute()
      // The user must learn what the device did, even if the trail cannot take it any more.
      .catch(() => {})
  try {
    const result = await send()
    await conclude(result.unclear ? `not confirmed. ${result.message}` : result.outcome)
    return result
  } catch (error) {
    await conclude(`not sent. ${messageOf(error)}`)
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
  what: string,
  send: (stamp: string) => Promise<CommandResult>,
): Promise<CommandResult> {
  const since = stamp ?? newStamp(context.settings.instance)
  const begin = (): Promise<CommandResult> => audited(context, subject, what, () => send(since))
  if (stamp === undefined) return begin()
  const key = JSON.stringify([context.caller.id, context.project.id, stamp, nameKey(subject)])
  const earlier = recent.get(key)
  if (earlier?.what === what) return earlier.result
  const result = begin()
  recent.set(key, { what, result })
  // Well past the stamp's life, so that a late repeat is not told that nothing was sent.
  setTimeout(() => recent.delete(key), 12 * commandLife).unref()
  return result
}

export function writeValue(context: Operating, command: Command): Promise<CommandResult> {
  const { stamp, variable, value } = command
  return sendOnce(context, stamp, variable, `write ${writtenText(value)}`, async (since) => {
    await assertOffered(context, command)
    return sendCommand(context, { variable, value, stamp: since })
  })
}

/** What a page needs to check a value before it is sent. */
export async function commandTarget(
  { project, visibility }: View,
  name: string,
): Promise<{ type: string } & ScaleSettings> {
  if (!visibility.variable(name))
    throw new VelinError('not-found', `There is no variable "${name}".`)
  const { variable } = await targetOf(project, name)
  return { type: variable.type, ...new Scale(variable).settings }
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
  return sendOnce(context, stamp, device, 'save to flash', async (since) => {
    if (!(await flashDevices(context)).some((name) => nameKey(name) === nameKey(device))) {
      throw new VelinError(
        'forbidden',
        `"${device}" is not a station of yours that saves to flash.`,
      )
    }
    return sendCommand(context, { saveToFlash: device, stamp: since })
  })
}
