import { defineCommand } from '../../framework/command.ts'
import { pick } from '../../framework/find.ts'

export default defineCommand({
  summary: 'Forget what a source last applied',
  description:
    'The project stays as it is. The next apply under that name makes it what the folder says, ' +
    'and so takes back the changes made on the server.',
  aliases: ['remove', 'rm'],
  arguments: { source: { description: 'Its name' } },
  confirms: true,
  examples: ['velin source forget old-repository'],
  async run(context, { source }) {
    const { client } = await context.project()
    await context.require('sources.forget', 'keep sources')
    const sources = (await client.sources.list()).map((one, id) => ({ ...one, id }))
    const { name } = pick(sources, `name:${source}`, { noun: 'source', nameOf: (one) => one.name })
    await context.confirm(`Forget the source "${name}"? That cannot be undone.`)
    await client.sources.forget({ name })
    await context.output.done(`Forgot the source "${name}".`)
  },
})
