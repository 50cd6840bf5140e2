import {
  type Command,
  type CommandResult,
  type DisplayElement,
  messageOf,
  nameKey,
  VelinError,
} from '@velin/sdk'
import type { Actor } from '../../services/actor.ts'
import { audit } from '../audit/audit.ts'
import { sendCommand } from '../live/commands.ts'
import type { Scope } from '../live/scope.ts'
import { shownDisplay, shownDisplays, type View } from './view.ts'

type Operating = Scope & View & { caller: Actor }

const plain = (value: Command['value']): string =>
  String(typeof value === 'boolean' ? +value : value)

function offers({ value: fixed, min, max }: DisplayElement, value: Command['value']): boolean {
  if (fixed !== undefined && fixed !== null && plain(fixed) === plain(value)) return true
  const number = typeof value === 'string' && !/^-?\d+(\.\d+)?$/.test(value) ? Number.NaN : +value
  return typeof min === 'number' && typeof max === 'number' && number >= min && number <= max
}

async function assertOffered(view: View, { variable, value }: Command): Promise<void> {
  const isIt = (name?: string): boolean => nameKey(name ?? '') === nameKey(variable)
  const bound = (await view.project.digests('display')).filter(({ digest }) => digest.some(isIt))
  for (const { id } of await shownDisplays(view)) {
    if (!bound.some((display) => display.id === id)) continue
    const commands = (await shownDisplay(view, id)).elements.command ?? []
    if (commands.some((command) => isIt(command.variable) && offers(command, value))) return
  }
  const message = `No command on your displays offers to write ${plain(value)} to ${variable}.`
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
    await conclude(result.outcome)
    return result
  } catch (error) {
    await conclude(`not sent. ${messageOf(error)}`)
    throw error
  }
}

export function writeValue(context: Operating, command: Command): Promise<CommandResult> {
  return audited(context, command.variable, `write ${plain(command.value)}`, async () => {
    await assertOffered(context, command)
    return sendCommand(context, command)
  })
}

/** The shortnames of the user's stations that can be told to save to flash. */
export async function flashDevices({ project, visibility }: View): Promise<string[]> {
  return (await project.list('device'))
    .filter(({ type, polling }) => type.includes('saveToFlash') && !polling)
    .map(({ shortname }) => shortname)
    .filter(visibility.station)
}

export function saveToFlash(
  context: Operating,
  { device }: { device: string },
): Promise<CommandResult> {
  return audited(context, device, 'save to flash', async () => {
    if (!(await flashDevices(context)).some((name) => nameKey(name) === nameKey(device))) {
      throw new VelinError(
        'forbidden',
        `"${device}" is not a station of yours that saves to flash.`,
      )
    }
    return sendCommand(context, { saveToFlash: device })
  })
}
