import type { ChangeOutcome } from '@velin/sdk'
import { aftermathOfRemoval } from '@velin/sdk/internal'
import { consequenceBlocks, differencesLines } from '../../changes/plan-lines.ts'
import { defineCommand } from '../../framework/command.ts'
import { narrowOptions } from '../../framework/selector.ts'
import { runSteps } from '../../framework/steps.ts'
import { chooseDevices, devicesArgument } from './choose.ts'
import { devicesText } from './devices-text.ts'

/** As an upload prints its outcome. */
function jsonOf({ applied, revision, plan }: Omit<ChangeOutcome, 'type'>): object {
  return { applied, revision, ...plan }
}

export default defineCommand({
  summary: 'Delete devices, with their alarms, events and trends',
  description:
    'First it lists what else is affected, such as displays and computed variables that read them. All go in one revision.',
  aliases: ['rm', 'delete'],
  arguments: devicesArgument,
  options: {
    ...narrowOptions,
    dryRun: { description: 'Show what would be deleted, and delete nothing' },
  },
  json: true,
  confirms: true,
  examples: [
    'velin device remove WELL',
    'velin device remove WELL PUMPS --yes',
    'velin device remove -l stage=trial --dry-run',
  ],
  async run(context, input) {
    const { output, signal } = context
    const { client } = await context.project()
    const devices = await chooseDevices(context, client, input)
    const [ids, names] = [devices.map(({ id }) => id), devicesText(context, devices)]
    if (output.isJson) await context.require('bulk.removeDevices', 'give a deletion as JSON')
    const aftermath = await aftermathOfRemoval(client, devices)
    const plan = 'fingerprint' in aftermath ? aftermath : undefined
    const others = plan?.differences.filter(
      ({ kind, action }) => kind !== 'device' || action !== 'remove',
    )
    const blocks = [
      differencesLines(others ?? [], output.noteColors, output),
      ...consequenceBlocks(aftermath, output.noteColors, output),
    ]
    for (const lines of blocks) if (lines.length > 0) output.writeNote(`${lines.join('\n')}\n\n`)
    if (input.dryRun) {
      if (output.isJson)
        await output.json(jsonOf(await client.bulk.removeDevices({ ids, dryRun: true })))
      return output.note(`This would delete ${names}. Nothing was changed.`)
    }
    await context.confirm(`Delete ${names}, with all alarm, event and trend definitions?`)
    const message = `Deleted the device${devices.length > 1 ? 's' : ''} ${names}.`
    if (await client.supports('bulk.removeDevices')) {
      // Whoever was asked has agreed to what they were shown, and to no more.
      const consent = context.flags.yes ? { yes: true } : { expect: plan?.fingerprint }
      return output.done(
        message,
        jsonOf(await client.bulk.removeDevices({ ids, ...consent }, { signal })),
      )
    }
    await runSteps(
      context,
      devices.map(({ id, shortname }) => ({
        label: `delete the device ${shortname}`,
        run: (options) => client.devices.remove({ id }, options),
      })),
    )
    await output.done(message)
  },
})
