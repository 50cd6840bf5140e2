import { defineCommand } from '../../framework/command.ts'
import { displayKind, pickEach } from '../../framework/find.ts'
import { runSteps } from '../../framework/steps.ts'
import { warnOfRemoval } from '../pattern/patterns.ts'
import { warnOfLinksInto } from './contents.ts'

export default defineCommand({
  summary: 'Delete displays',
  aliases: ['rm', 'delete'],
  arguments: { display: { description: 'Its id or name', many: true } },
  confirms: true,
  examples: ['velin display remove Overview'],
  async run(context, input) {
    const { client } = await context.project()
    const displays = pickEach(await client.displays.list(), input.display, displayKind)
    const names = displays.map(({ name }) => `"${name}"`).join(', ')
    warnOfLinksInto(context, displays)
    await context.confirm(`Delete ${names}?`)
    await runSteps(
      context,
      displays.map(({ id, name }) => ({
        label: `delete the display "${name}"`,
        run: (options) => client.displays.remove({ id }, options),
      })),
    )
    await context.output.done(`Deleted the display${displays.length > 1 ? 's' : ''} ${names}.`)
    warnOfRemoval(context, displays)
  },
})
