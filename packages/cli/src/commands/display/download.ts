import {
  type DisplaySummary,
  type NamedFile,
  nameKey,
  type VelinClient,
  writeDisplayFile,
} from '@velin/sdk'
import { escapeFileName } from '@velin/sdk/internal'
import { defineCommand } from '../../framework/command.ts'
import { displayKind, pickEach } from '../../framework/find.ts'
import type { Output } from '../../output/output.ts'
import { fetchImage, saveFiles } from '../background/save-files.ts'

async function backgroundsOf(
  client: VelinClient,
  displays: DisplaySummary[],
  output: Output,
): Promise<NamedFile[]> {
  const used = new Set(displays.map(({ background }) => nameKey(background)))
  const images = (await client.backgrounds.list()).filter(({ name }) => used.has(nameKey(name)))
  if (images.length > 0 && !(await client.supports('backgrounds.download'))) {
    output.warn('This server cannot give its images, so the backgrounds are left out.')
    return []
  }
  const files: NamedFile[] = []
  for (const { name } of images) files.push(await fetchImage(client, name))
  return files
}

export default defineCommand({
  summary: 'Save displays as JSON files, with their backgrounds',
  description: 'velin display upload takes the folder back. It asks before it overwrites a file.',
  arguments: {
    dir: { description: 'The folder. It is made if it is missing' },
    display: { description: 'Only these, by id or name', optional: true, many: true },
  },
  json: true,
  confirms: true,
  examples: ['velin display download displays/', "velin display download . 'Boiler room'"],
  async run(context, input) {
    const { client } = await context.project()
    const all = await client.displays.list()
    const displays = input.display.length > 0 ? pickEach(all, input.display, displayKind) : all
    const files = await backgroundsOf(client, displays, context.output)
    const taken = new Set<string>()
    for (const { id, name } of displays) {
      // Another server may have two displays of one name.
      const base = escapeFileName(name) + (taken.has(nameKey(name)) ? `-${id}` : '')
      taken.add(nameKey(name))
      files.push({
        name: `${base}.json`,
        bytes: writeDisplayFile(await client.displays.get({ id })),
      })
    }
    await saveFiles(context, input.dir, files)
  },
})
