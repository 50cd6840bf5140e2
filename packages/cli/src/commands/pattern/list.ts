import { namesText, patternName } from '@velin/sdk/internal'
import { defineCommand } from '../../framework/command.ts'
import { listPatterns, patternClient } from './patterns.ts'

export default defineCommand({
  summary: "List the project's patterns, with the devices whose instance was edited or deleted",
  aliases: ['ls'],
  json: true,
  examples: ['velin pattern list'],
  async run(context) {
    const { output } = context
    const named = (names: string[]): string =>
      output.isFull || names.length === 0 ? names.join(', ') : namesText(names)
    await output.list(
      await listPatterns(await patternClient(context)),
      [
        { header: 'Id', value: (one) => one.id, align: 'right' },
        { header: 'Kind', value: (one) => one.kind },
        { header: 'Name', value: patternName },
        { header: 'Instances', value: (one) => one.instances, align: 'right' },
        { header: 'Edited', value: (one) => named(one.edited) },
        { header: 'Except', value: (one) => named(one.except) },
        { header: 'Trends', value: (one) => one.trends },
      ],
      'There is no pattern. Upload a display with "forEach", or run: velin preset add --for-each',
    )
  },
})
