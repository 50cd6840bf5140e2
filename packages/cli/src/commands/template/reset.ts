import type { Instance, OverrideChoice } from '@velin/sdk'
import { matchName, meantAmong, namesText } from '@velin/sdk/internal'
import { runPlanned } from '../../changes/run-planned.ts'
import { defineCommand } from '../../framework/command.ts'
import { CommandError } from '../../framework/exit.ts'
import { narrowOptions } from '../../framework/selector.ts'
import { perhaps } from '../../framework/unknown-name.ts'
import { chooseDevices, devicesArgument } from '../device/choose.ts'
import { dryRunOption, templateClient } from './templates.ts'

const hint = 'velin template show NAME, which lists the overrides'

/** What each pattern matches. One that matches nothing fails the command. */
function narrowed<T>(items: T[], patterns: string[], nameOf: (item: T) => string): T[] {
  if (patterns.length === 0) return items
  const matches = patterns.flatMap((pattern) => {
    const found = matchName(items, pattern, nameOf)
    if (found.length > 0) return found
    const message = `No override of these devices matches "${pattern}".`
    throw new CommandError(perhaps(message, meantAmong(pattern, items.map(nameOf))), {
      code: 'not-found',
      hint,
    })
  })
  return [...new Set(matches)]
}

function choicesOf(instances: Instance[], variables: string[], fields: string[]): OverrideChoice[] {
  if (variables.length + fields.length === 0) return instances.map(({ id }) => ({ deviceId: id }))
  const cut = instances.find(({ omitted }) => omitted > 0)
  if (cut) {
    const message = `${cut.shortname} has too many overrides to choose from.`
    throw new CommandError(message, { hint: 'leave out --variable and --field' })
  }
  const all = instances.flatMap(({ id, overrides }) =>
    overrides.map(({ part, field }) => ({ deviceId: id, variable: part, field: field || 'type' })),
  )
  const ofVariables = narrowed(all, variables, ({ variable }) => variable)
  return narrowed(ofVariables, fields, ({ field }) => field)
}

export default defineCommand({
  summary: "Drop overrides, so that devices take their template's values again",
  description: `Without --variable and --field it drops all of them, also the variables that only a
    device has. Chosen devices that have no template are named and left alone.`,
  arguments: devicesArgument,
  options: {
    ...narrowOptions,
    variable: { value: 'PATTERN', many: true, description: 'Only of these, as OBJECT.VARIABLE' },
    field: { value: 'NAME', many: true, description: 'Only of this column, such as above' },
    ...dryRunOption,
  },
  json: true,
  confirms: true,
  examples: [
    'velin template reset PS23',
    "velin template reset 'PS*' --variable WELL.LEVEL --field above --dry-run",
  ],
  async run(context, { variable, field, dryRun, ...input }) {
    const client = await templateClient(context)
    const devices = await chooseDevices(context, client, input)
    const plain = devices.filter(({ template }) => !template).map(({ shortname }) => shortname)
    const none = `No template: ${namesText(plain)}.`
    if (plain.length === devices.length) throw new CommandError(none, { code: 'not-found' })
    if (plain.length > 0) context.output.warn(none)
    const ids = new Set(devices.map(({ id }) => id))
    const deviceId = devices.length === 1 ? devices[0]?.id : undefined
    const instances = (await client.templates.instances({ deviceId })).filter(({ id }) =>
      ids.has(id),
    )
    const overrides = choicesOf(instances, variable, field)
    const question = 'Drop these overrides?'
    await runPlanned(context, { dryRun, question, alwaysAsks: true }, (consent) =>
      client.templates.reset({ overrides, ...consent }),
    )
  },
})
