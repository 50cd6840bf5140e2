import { defineCommand } from '../../framework/command.ts'
import { instanceColumns } from '../pattern/patterns.ts'
import { warnOfBrokenLinks } from './contents.ts'
import { displayColumns } from './fields.ts'

export default defineCommand({
  summary: "List the project's displays in their order",
  aliases: ['ls'],
  json: true,
  examples: ['velin display list --project Boilers'],
  async run(context) {
    const { client } = await context.project()
    const empty = 'This project has no displays. Add some with: velin display upload FOLDER'
    const displays = await client.displays.list()
    await context.output.list(displays, [...displayColumns, ...instanceColumns(displays)], empty)
    warnOfBrokenLinks(context, displays)
  },
})
