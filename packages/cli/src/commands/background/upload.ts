import { fileName } from '@velin/sdk'
import { readFiles } from '@velin/sdk/internal/node'
import { readInputPaths } from '../../disk/input.ts'
import { defineCommand } from '../../framework/command.ts'
import { plural } from '../../output/text.ts'

export default defineCommand({
  summary: 'Upload JPEG images',
  description: 'An image of the same name is replaced.',
  aliases: ['add'],
  arguments: { file: { description: 'A .jpg or .jpeg file', many: true } },
  options: { subfolder: { value: 'NAME', description: 'Keep them under this one plain name' } },
  namesInput: true,
  examples: [
    'velin background upload plant.jpg',
    'velin background upload *.jpg --subfolder hall2',
  ],
  async run(context, { file, subfolder }) {
    const { id, client } = await context.project()
    const terms = { limits: (await client.capabilities())?.limits, example: 'plant.jpg' }
    const onDisk = await readInputPaths(context, file, readFiles, terms)
    const files = onDisk.map(({ name, bytes }) => ({ name: fileName(name), bytes }))
    await client.backgrounds.upload({ projectId: id, files, subfolder })
    await context.output.done(`Uploaded ${plural(files.length, 'image')}.`)
  },
})
