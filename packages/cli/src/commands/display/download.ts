import {
  type DisplayFile,
  type DisplayPattern,
  type DisplaySummary,
  type NamedFile,
  nameKey,
  type VelinClient,
  writeDisplayFile,
} from '@velin/sdk'
import { escapeFileName, followsPattern, insteadOfById, placesOf } from '@velin/sdk/internal'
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

async function patternsOf(client: VelinClient): Promise<DisplayPattern[]> {
  if (!(await client.supports('patterns.list'))) return []
  const { displays } = await client.patterns.list()
  return Promise.all(displays.map(({ id }) => client.patterns.getDisplay({ id })))
}

async function renamedInstances(
  client: VelinClient,
  patterns: DisplayPattern[],
  displays: DisplaySummary[],
): Promise<Map<number, string>> {
  if (patterns.length === 0) return new Map()
  return insteadOfById(placesOf(patterns, await client.devices.list(), displays))
}

export default defineCommand({
  summary: 'Save displays as JSON files, with their backgrounds',
  description: `velin display upload takes the folder back. It asks before it overwrites a file. A
    pattern is saved in place of the instances that follow it, unless those are named.`,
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
    const isAll = input.display.length === 0
    const displays = isAll ? all : pickEach(all, input.display, displayKind)
    const files = await backgroundsOf(client, displays, context.output)
    const taken = new Set<string>()
    function add(id: number, name: string, display: DisplayFile): void {
      // Another server may have two displays of one name.
      const base = escapeFileName(name) + (taken.has(nameKey(name)) ? `-${id}` : '')
      taken.add(nameKey(name))
      files.push({ name: `${base}.json`, bytes: writeDisplayFile(display) })
    }
    const patterns = isAll ? await patternsOf(client) : []
    for (const pattern of patterns) add(pattern.id, pattern.file, pattern)
    const insteadOf = await renamedInstances(client, patterns, displays)
    for (const { id, name } of isAll ? displays.filter((one) => !followsPattern(one)) : displays) {
      add(id, name, { ...(await client.displays.get({ id })), insteadOf: insteadOf.get(id) })
    }
    await saveFiles(context, input.dir, files)
  },
})
