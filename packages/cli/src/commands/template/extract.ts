import { runPlanned } from '../../changes/run-planned.ts'
import { defineCommand } from '../../framework/command.ts'
import { narrowOptions } from '../../framework/selector.ts'
import { chooseDevices, devicesArgument } from '../device/choose.ts'
import { dryRunOption, templateClient } from './templates.ts'

export default defineCommand({
  summary: 'Make a template of devices that exist',
  description: `The template takes what most of them have, and the rest become their overrides. Where a
    text holds a device's name, location or label, it gets a placeholder. No value, Code or etalon
    changes.`,
  arguments: { name: { description: "The new template's name" }, ...devicesArgument },
  options: { ...narrowOptions, ...dryRunOption },
  json: true,
  examples: [
    "velin template extract STATION 'PS*' --dry-run",
    'velin template extract WELL -l kind=well --exclude W07',
  ],
  async run(context, { name, dryRun, ...input }) {
    const client = await templateClient(context)
    const deviceIds = (await chooseDevices(context, client, input)).map(({ id }) => id)
    await runPlanned(context, { dryRun, question: 'Make the template?' }, (consent) =>
      client.templates.extract({ name, deviceIds, ...consent }),
    )
  },
})
