import { nameKey, type RenameRequest, type VelinClient } from '@velin/sdk'
import { partsOf } from '@velin/sdk/internal'
import { pairsOf, runRename } from '../../changes/rename.ts'
import { defineCommand } from '../../framework/command.ts'
import type { Context } from '../../framework/context.ts'
import { UsageError } from '../../framework/exit.ts'
import { narrowOptions } from '../../framework/selector.ts'
import { chooseDevices, type DevicesInput } from '../device/choose.ts'

type Owner = Pick<NonNullable<RenameRequest['variables']>[number], 'device' | 'template'>

type Narrowing = Omit<DevicesInput, 'device'>

/** A new name of one part stays in the object, and one of three has to stay in the device. */
function newNameOf(given: string, module: string, name: string): string {
  const [ownModule, fresh] = partsOf(given)
  if (ownModule && nameKey(ownModule) !== nameKey(module)) {
    const hint = 'give the new name as OBJECT.VARIABLE, or see velin device rename'
    throw new UsageError(`A variable of ${module} cannot move to ${ownModule}.`, hint)
  }
  return fresh.includes('.') ? fresh : `${name.slice(0, name.indexOf('.') + 1)}${fresh}`
}

/** The devices that a module means. Where no device has that name, it may be a template's. */
async function ownersOf(
  context: Context,
  client: VelinClient,
  module: string,
  narrowing: Narrowing,
): Promise<Owner[]> {
  const isNamed = (name: string): boolean => nameKey(name) === nameKey(module)
  const isTemplate =
    (await client.templates.list()).some(({ name }) => isNamed(name)) &&
    !(await client.devices.list()).some(({ shortname }) => isNamed(shortname))
  if (isTemplate) return templateOwner(module, narrowing)
  const devices = await chooseDevices(context, client, { device: [module], ...narrowing })
  return devices.map(({ shortname }) => ({ device: shortname }))
}

function templateOwner(template: string, { selector, exclude = [] }: Narrowing): Owner[] {
  if (!selector && exclude.length === 0) return [{ template }]
  const message = `A variable of the template ${template} is renamed in all of its devices.`
  throw new UsageError(message, 'leave out --selector and --exclude')
}

export default defineCommand({
  summary: 'Give a variable another name, in a device or in a template',
  description: `Its trend, histories, Codes and alarm stay with it, and displays, presets,
    expressions and extraConfs follow. It gets a sentAs, so the etalon stays and the controller
    needs no new program. Several pairs are one revision, so two variables can trade their names.`,
  arguments: {
    variable: { description: 'DEVICE.OBJECT.VARIABLE. In the device, * and ? match' },
    name: { description: 'Its new OBJECT.VARIABLE, or only the last part' },
    more: {
      description: 'Further pairs of a variable and its new name',
      many: true,
      optional: true,
    },
  },
  options: {
    template: {
      value: 'TEMPLATE',
      description: 'Rename OBJECT.VARIABLE in it and all its devices',
    },
    ...narrowOptions,
    dryRun: { description: 'Show what would change, and change nothing' },
  },
  json: true,
  confirms: true,
  examples: [
    'velin variable rename WELL.TANK.LVL TANK.LEVEL',
    "velin variable rename 'PS*.P1.RUN' RUNNING --exclude PS07 --dry-run",
    'velin variable rename --template STATION WELL.LVL WELL.LEVEL',
  ],
  async run(context, { variable, name, more, template, selector, exclude, dryRun }) {
    const pairs = pairsOf(variable, name, more)
    const { client } = await context.project()
    await context.require('renames.apply', 'rename a variable')
    const narrowing = { selector, exclude }
    const variables: NonNullable<RenameRequest['variables']> = []
    for (const pair of pairs) {
      const [given, from] = partsOf(pair.from)
      const module = template ?? given
      if (!module) {
        const hint = 'write DEVICE.OBJECT.VARIABLE, or add --template NAME'
        throw new UsageError(`${pair.from} names no device.`, hint)
      }
      if (given && nameKey(given) !== nameKey(module)) {
        throw new UsageError(`${pair.from} is no variable of the template ${module}.`)
      }
      const to = newNameOf(pair.to, module, from)
      const owners = template
        ? templateOwner(template, narrowing)
        : await ownersOf(context, client, module, narrowing)
      variables.push(...owners.map((owner) => ({ ...owner, from, to })))
    }
    await runRename(context, { variables }, dryRun)
  },
})
