import { runPlanned } from '../../changes/run-planned.ts'
import { defineCommand } from '../../framework/command.ts'
import { dryRunOption, findTemplate, templateArgument, templateClient } from './templates.ts'

export default defineCommand({
  summary: 'Give a template another name',
  description: 'Its devices, and the displays and presets that are made for each, follow.',
  arguments: { ...templateArgument, name: { description: 'Its new name' } },
  options: dryRunOption,
  json: true,
  confirms: true,
  examples: ['velin template rename STATION PUMPING_STATION'],
  async run(context, { template, name, dryRun }) {
    const client = await templateClient(context)
    const { id } = await findTemplate(client, template)
    const question = 'Rename it, with these consequences?'
    await runPlanned(context, { dryRun, question }, (consent) =>
      client.templates.edit({ id, name, ...consent }),
    )
  },
})
