import { aftermathOfRemoval } from '@velin/sdk/internal'
import { consequenceBlocks } from '../../changes/plan-lines.ts'
import { defineCommand } from '../../framework/command.ts'
import { narrowOptions } from '../../framework/selector.ts'
import { runSteps } from '../../framework/steps.ts'
import { chooseDevices, devicesArgument } from './choose.ts'

export default defineCommand({
  summary: 'Delete devices, with their alarms, events and trends',
  description:
    'First it lists what else is affected, such as displays and computed variables that read them.',
  aliases: ['rm', 'delete'],
  arguments: devicesArgument,
  options: {
    ...narrowOptions,
    dryRun: { description: 'Show what would be deleted, and delete nothing' },
  },
  confirms: true,
  examples: [
    'velin device remove WELL',
    'velin device remove WELL PUMPS --yes',
    'velin device remove -l stage=trial --dry-run',
  ],
  async run(context, input) {
    const { client } = await context.project()
    const devices = await chooseDevices(context, client, input)
    const names = devices.map(({ shortname }) => shortname).join(', ')
    const aftermath = await aftermathOfRemoval(client, devices)
    for (const lines of consequenceBlocks(aftermath, context.output.noteColors)) {
      context.output.writeNote(`${lines.join('\n')}\n\n`)
    }
    if (input.dryRun) return context.output.note(`This would delete ${names}. Nothing was changed.`)
    await context.confirm(`Delete ${names}, with all alarm, event and trend definitions?`)
    await runSteps(
      context,
      devices.map(({ id, shortname }) => ({
        label: `delete the device ${shortname}`,
        run: (options) => client.devices.remove({ id }, options),
      })),
    )
    await context.output.done(`Deleted the device${devices.length > 1 ? 's' : ''} ${names}.`)
  },
})
