import { defineCommand } from '../../framework/command.ts'
import { templateClient } from './templates.ts'

export default defineCommand({
  summary: "List the project's templates, with how many devices have each and how many differ",
  aliases: ['ls'],
  json: true,
  examples: ['velin template list'],
  async run(context) {
    const client = await templateClient(context)
    await context.output.list(
      await client.templates.list(),
      [
        { header: 'Id', value: (one) => one.id, align: 'right' },
        { header: 'Name', value: (one) => one.name },
        { header: 'Variables', value: (one) => one.variableCount, align: 'right' },
        { header: 'Devices', value: (one) => one.instanceCount, align: 'right' },
        { header: 'Differing', value: (one) => one.differingCount, align: 'right' },
      ],
      'There is no template. Make one with: velin template extract NAME DEVICE...',
    )
  },
})
