import { defineCommand } from '../../framework/command.ts'

export default defineCommand({
  summary: 'List the sources that have been applied to the project',
  aliases: ['ls'],
  json: true,
  examples: ['velin source list'],
  async run(context) {
    const { client } = await context.project()
    await context.require('sources.list', 'keep sources')
    await context.output.list(
      await client.sources.list(),
      [
        { header: 'Name', value: (source) => source.name },
        { header: 'Revision', value: (source) => source.revision, align: 'right' },
        { header: 'Applied', value: (source) => source.time },
        { header: 'By', value: (source) => source.author },
      ],
      'The project has no sources. One comes with: velin apply DIR --source NAME',
    )
  },
})
