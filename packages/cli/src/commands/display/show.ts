import { variablesOfDisplay } from '@velin/sdk'
import { linksOfDisplay } from '@velin/sdk/internal'
import { defineCommand } from '../../framework/command.ts'
import { findDisplay } from '../../framework/find.ts'
import { instanceColumns } from '../pattern/patterns.ts'
import { elementCounts, warnOfBrokenLinks } from './contents.ts'
import { displayArgument, displayColumns } from './fields.ts'

export default defineCommand({
  summary: 'Show a display, and the variables that it is bound to',
  description: 'With --json it has all its elements.',
  arguments: displayArgument,
  json: true,
  examples: ["velin display show 'Boiler room'"],
  async run(context, input) {
    const { client } = await context.project()
    const summary = await findDisplay(client, input.display)
    const { elements } = await client.displays.show(summary)
    const links = linksOfDisplay(elements)
    const counts = elementCounts(elements)
    await context.output.details({ ...summary, elements }, [
      ...displayColumns,
      ...instanceColumns([summary]),
      { header: 'Position', value: (display) => `${display.positionX}, ${display.positionY}` },
      { header: 'Size', value: (display) => `${display.width} x ${display.height}` },
      { header: 'Elements', value: () => counts },
      { header: 'Variables', value: () => variablesOfDisplay(elements) },
      ...(links.length > 0 ? [{ header: 'Opens', value: () => links }] : []),
      ...(summary.linkedFrom ? [{ header: 'Opened from', value: () => summary.linkedFrom }] : []),
    ])
    warnOfBrokenLinks(context, [summary])
  },
})
